# Landfall with Postgres and PowerDNS. Copy examples/compose.env to .env and fill it in: no secret
# has a default. Put a TLS proxy in front of port 8080, at LANDFALL_PUBLIC_URL.
name: landfall

services:
  landfall:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    depends_on:
      postgres:
        condition: service_healthy
      powerdns:
        condition: service_started
    ports:
      - 127.0.0.1:8080:8080
    environment:
      DATABASE_URL: postgres://landfall:${POSTGRES_PASSWORD:?see examples/compose.env}@postgres/landfall
      LANDFALL_PUBLIC_URL: ${LANDFALL_PUBLIC_URL:?see examples/compose.env}
      LANDFALL_ADMIN_TOKEN: ${LANDFALL_ADMIN_TOKEN:?see examples/compose.env}
      LANDFALL_ENCRYPTION_KEYS: ${LANDFALL_ENCRYPTION_KEYS:?see examples/compose.env}
      LANDFALL_POOL_DOMAINS: ${LANDFALL_POOL_DOMAINS:?see examples/compose.env}
      LANDFALL_NAMESERVERS: ${LANDFALL_NAMESERVERS:?see examples/compose.env}
      LANDFALL_DNS: powerdns
      LANDFALL_POWERDNS_URL: http://powerdns:8081
      LANDFALL_POWERDNS_API_KEY: ${LANDFALL_POWERDNS_API_KEY:?see examples/compose.env}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: landfall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see examples/compose.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a short-lived server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=landfall]
      interval: 2s
      retries: 30

  powerdns:
    image: powerdns/pdns-auth-49
    restart: unless-stopped
    ports:
      - ${DNS_ADDRESS:?see examples/compose.env}:53:53/udp
      - ${DNS_ADDRESS:?see examples/compose.env}:53:53/tcp
    command:
      - --api=yes
      - --api-key=${LANDFALL_POWERDNS_API_KEY:?see examples/compose.env}
      # The API's port is not published, so only these services reach it.
      - --webserver-address=0.0.0.0
      - --webserver-allow-from=0.0.0.0/0
      - --gsqlite3-dnssec=yes
      - --enable-lua-records=yes
      - --dnsupdate=yes
      - --allow-dnsupdate-from=
      - --lua-dnsupdate-policy-script=/etc/powerdns/update-policy.lua
    volumes:
      - powerdns:/var/lib/powerdns
      - ./examples/powerdns/update-policy.lua:/etc/powerdns/update-policy.lua:ro

volumes:
  postgres:
  powerdns:
