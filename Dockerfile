# Debian 12 with Python. Its pg_dump has the version of the PostgreSQL in docker-compose.yml.
ARG BASE=docker.io/library/python:3.13-slim-bookworm

FROM $BASE AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/app uv sync --frozen --no-dev --no-editable --no-cache --compile-bytecode

FROM $BASE
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 1000 --create-home gin && install -d -o gin -g gin -m 700 /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH GIN_DATA_DIR=/data PYTHONUNBUFFERED=1
USER gin
VOLUME /data
EXPOSE 8000
CMD ["ginsite", "serve", "--host", "0.0.0.0"]
