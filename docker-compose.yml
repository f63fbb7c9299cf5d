# Needs Docker Compose 2.23.1 or newer, for `configs.content`.
# Needs GIN_SECRET_KEY and POSTGRES_PASSWORD in .env; docs/operating.md shows how to make it.
name: gin-rummy

x-service: &service
  restart: unless-stopped
  # Docker's default is to keep a container's log until the disk is full.
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: "5" }

x-app: &app
  <<: *service
  build: .
  environment:
    DATABASE_URL: postgres://gin:${POSTGRES_PASSWORD:?put it in .env}@postgres/gin
    REDIS_URL: redis://redis:6379/0
    GIN_SECRET_KEY: ${GIN_SECRET_KEY:?put it in .env}
    GIN_SITE_URL: ${GIN_SITE_URL:-${GIN_DOMAIN:+https://${GIN_DOMAIN}}}
    GIN_PROXY_COUNT: ${GIN_PROXY_COUNT:-}
    GIN_METRICS_TOKEN: ${GIN_METRICS_TOKEN:-}
    GIN_TIME_ZONE: ${GIN_TIME_ZONE:-}
    GIN_FROM_EMAIL: ${GIN_FROM_EMAIL:-}
    EMAIL_URL: ${EMAIL_URL:-}
    GIN_OPERATOR_NAME: ${GIN_OPERATOR_NAME:-}
    GIN_OPERATOR_ADDRESS: ${GIN_OPERATOR_ADDRESS:-}
    GIN_OPERATOR_EMAIL: ${GIN_OPERATOR_EMAIL:-}
    GIN_BACKUP_DAYS: ${GIN_BACKUP_DAYS:-}
  volumes:
    - app:/data
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  migrate:
    <<: *app
    command: ginsite prepare
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web: &web
    <<: *app
    command: ginsite serve --host 0.0.0.0 --no-migrate
    # Loopback only: the public reach it through a proxy that ends TLS, and that must not buffer
    # the streams under /news/.
    ports:
      - 127.0.0.1:8000:8000
    # Each waiting player's stream is an open file.
    ulimits:
      nofile: 4096
    healthcheck:
      test: python -c "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"
      interval: 15s
      # The first start compiles Loretta.
      start_period: 10m

  caddy:
    <<: *service
    image: caddy:2
    profiles: [https]
    command: caddy run --config /etc/caddy/Caddyfile
    environment:
      GIN_DOMAIN: ${GIN_DOMAIN:-}
      GIN_UPSTREAM: ${GIN_UPSTREAM:-web:8000}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    ulimits:
      nofile: 32768
    depends_on:
      web: { condition: service_healthy, restart: true }
    healthcheck:
      test: nc -z 127.0.0.1 443
      interval: 15s

  web-2:
    <<: *web
    profiles: [scale-out]
    ports:
      - 127.0.0.1:8001:8000

  proxy:
    <<: *service
    image: nginx:stable
    profiles: [scale-out]
    command: nginx -c /etc/nginx/gin.conf -e stderr
    configs:
      - source: proxy
        target: /etc/nginx/gin.conf
    ports:
      - 127.0.0.1:8080:8080
    ulimits:
      nofile: 32768
    # It looks its servers up once, so it starts again whenever Compose replaces one.
    depends_on:
      web: { condition: service_healthy, restart: true }
      web-2: { condition: service_healthy, restart: true }
    healthcheck:
      test: curl --fail --silent http://127.0.0.1:8080/healthz
      interval: 15s

  worker:
    <<: *app
    # Two, so that a large export does not keep the leaderboards waiting.
    command: celery -A ginsite worker --concurrency 2 --loglevel INFO
    healthcheck:
      test: celery -A ginsite inspect ping --timeout 10 --destination "celery@$$(hostname)"
      interval: 1m
      start_period: 30s

  beat:
    <<: *app
    command: celery -A ginsite beat --loglevel INFO
    # A fixed name stops Compose from scaling it: two beats would both send every task.
    container_name: gin-rummy-beat
    healthcheck:
      test: find "$$GIN_DATA_DIR" -maxdepth 1 -name 'beat-schedule*' -mmin -5 | grep -q .
      interval: 1m
      start_period: 30s

  postgres:
    <<: *service
    # The Dockerfile installs the pg_dump of this version.
    image: postgres:15
    environment:
      POSTGRES_USER: gin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username gin
      interval: 5s
      start_period: 30s

  redis:
    <<: *service
    image: redis:7
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping
      interval: 5s

configs:
  proxy:
    content: |
      daemon off;
      pid /tmp/nginx.pid;
      events { worker_connections 16384; }
      http {
        access_log off;
        upstream site {
          server web:8000 fail_timeout=5s;
          server web-2:8000 fail_timeout=5s;
          keepalive 64;
        }
        server {
          listen 8080;
          # Room for the site's longest address, in a request and in a redirect.
          large_client_header_buffers 4 16k;
          proxy_buffer_size 16k;
          proxy_buffers 8 16k;
          location = /metrics { return 404; }
          location / {
            proxy_pass http://site;
            proxy_http_version 1.1;
            proxy_set_header Connection "";
            proxy_set_header Host $$http_host;
            proxy_set_header X-Forwarded-For $$proxy_add_x_forwarded_for;
            # nginx would keep this to itself, and the proxy in front would hold the streams back.
            proxy_pass_header X-Accel-Buffering;
            proxy_connect_timeout 2s;
            # Every form acts once however often it is sent, so any request may go to the other.
            proxy_next_upstream error timeout non_idempotent;
          }
        }
      }

volumes:
  app:
  caddy:
  postgres:
  redis:
