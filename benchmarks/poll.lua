-- For wrk: asks for deployments at random, from the ids in the file that the argument names.
local requests = {}

function init(arguments)
  for id in io.lines(arguments[1]) do
    table.insert(requests, wrk.format("GET", "/v1/deployments/" .. id))
  end
end

function request()
  return requests[math.random(#requests)]
end
