# Two servers behind Caddy, with PostgreSQL and Redis. See docs/hosting.md.
name: spieleabend

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  # For HOUSE_PASSWORD, API keys and whatever else docs/configuration.md lists.
  env_file: .env
  environment:
    DATABASE_URL: postgresql://spieleabend:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/spieleabend
    REDIS_URL: redis://redis
    TRUSTED_PROXIES: 172.30.57.2,fd53:7069:656c::2
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  logging: &logging
    driver: local

services:
  server-1: *server
  server-2: *server

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?set it in deploy/.env}
      UPSTREAMS: server-1:8000 server-2:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.30.57.2
        ipv6_address: "fd53:7069:656c::2"
    logging: *logging

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: spieleabend
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "spieleabend"]
      interval: 5s
      retries: 12
    logging: *logging

  # It holds only news and counters, so nothing is saved.
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
    logging: *logging

networks:
  default:
    # Without it Docker relays every IPv6 visitor from its gateway, and all of them share one address's limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.30.57.0/24
          ip_range: 172.30.57.128/25
        - subnet: fd53:7069:656c::/64
          ip_range: fd53:7069:656c::8000/113

volumes:
  certificates:
  data:
  database:
