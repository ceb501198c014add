-- PowerDNS's policy for dynamic updates (RFC 2136); see docs/dns.md.
--
-- Landfall names each deployment's TSIG key like its zone. That key may write the zone's ACME
-- challenges and nothing else: above all no LUA record, which the server would execute.

---@param request userdata PowerDNS's UpdatePolicyQuery, for one record of an update
---@return boolean
function updatepolicy(request)
  local is_own_zone = request:getTsigName() == request:getZoneName()
  local is_challenge = request:getQName():toString():lower():find("^_acme%-challenge%.") ~= nil
  return is_own_zone and is_challenge and request:getQType() == pdns.TXT
end
