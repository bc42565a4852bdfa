# Put REFEREE_SECRET_KEYS in .env, then: docker compose up --scale api=2 --scale worker=4
# Needs Docker Compose 2.23.1 or later, for the inline Caddyfile.
name: referee

x-tier: &tier
  build: .
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy

x-settings: &settings
  REFEREE_REDIS_URL: redis://redis:6379/0
  REFEREE_SECRET_KEYS: ${REFEREE_SECRET_KEYS:?set it, for example to the output of openssl rand -hex 32}
  REFEREE_WEBHOOK_URL: ${REFEREE_WEBHOOK_URL:-}
  REFEREE_WEBHOOK_SECRET: ${REFEREE_WEBHOOK_SECRET:-}

services:
  # Only the proxy has a port on the host, which is what lets api scale.
  proxy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [api]
    ports: ["${LISTEN:-127.0.0.1:8000}:8000"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile

  api:
    <<: *tier
    command: [api, --host, 0.0.0.0]
    environment:
      <<: *settings
      REFEREE_API_KEYS: ${REFEREE_API_KEYS:-}
      REFEREE_APP_KEYS: ${REFEREE_APP_KEYS:-}
      REFEREE_CORS_ORIGINS: ${REFEREE_CORS_ORIGINS:-}
      REFEREE_TRUSTED_PROXIES: "1"

  worker:
    <<: *tier
    command: [worker, --processes, "1"]
    environment: *settings
    healthcheck:
      disable: true

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory, "${REFEREE_REDIS_MEMORY_MB:-1024}mb", --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  redis:

configs:
  caddyfile:
    content: |
      {
        admin off
        servers {
          trusted_proxies static ${TLS_PROXIES:-private_ranges}
          trusted_proxies_strict
        }
      }
      :8000 {
        reverse_proxy {
          dynamic a api 8000 {
            refresh 5s
          }
          # The client alone, with or without a TLS proxy in front.
          header_up X-Forwarded-For {client_ip}
          lb_try_duration 5s
          transport http {
            keepalive 4s
          }
        }
      }
