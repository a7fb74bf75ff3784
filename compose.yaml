# A public Galoppo with HTTPS, as docs/public-server.md explains:
#
#     GALOPPO_DOMAIN=play.example.org docker compose up -d
name: galoppo

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Unlike the default driver, this one rotates its files.

services:
  galoppo:
    <<: *service
    build: .
    image: ${GALOPPO_IMAGE:-galoppo:local}
    env_file: # Any other option of `galoppo serve` can go in this file.
      - path: .env
        required: false
    environment:
      GALOPPO_PUBLIC_URL: https://${GALOPPO_DOMAIN:?set it to your domain, such as play.example.org}
      GALOPPO_PORT: "8017"
    volumes:
      - data:/data
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 1m # After a deletion, stopping rebuilds the database.

  caddy:
    <<: *service
    image: caddy:2
    depends_on: [galoppo]
    environment:
      GALOPPO_DOMAIN: ${GALOPPO_DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without IPv6 here, Docker gives all IPv6 visitors one address, and they share its limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd67:616c:6f70::/64

volumes:
  data:
  certificates:
