FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/app uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.13-slim
RUN useradd --uid 1000 --create-home gin && install -d -o gin -g gin /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH GIN_DATA_DIR=/data PYTHONUNBUFFERED=1
USER gin
VOLUME /data
EXPOSE 8000
CMD ["ginsite", "serve", "--host", "0.0.0.0"]
