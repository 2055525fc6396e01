# Tablée on the internet: DOMAIN=games.example.org docker compose up -d
name: tablee

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

services:
  tablee:
    <<: *service
    build: .
    init: true
    environment:
      TABLEE_PUBLIC_URL: https://${DOMAIN:?give your domain name, as in DOMAIN=games.example.org docker compose up -d}
      # Docker's own networks. Publish no port here, or a stranger could pass for the proxy.
      TABLEE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      TABLEE_QUOTA_MB: ${TABLEE_QUOTA_MB:-2000}
    volumes:
      - games:/data

  caddy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    depends_on: [tablee]
    environment:
      DOMAIN: ${DOMAIN:?give your domain name, as in DOMAIN=games.example.org docker compose up -d}
    # IPv4 only: Docker would relay IPv6 from one address of its own, and those players would share their rate limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data

volumes:
  games:
  certificates:
