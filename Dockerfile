FROM python:3.13 AS build
COPY . /source
RUN pip wheel --no-deps --wheel-dir /dist /source && cp /source/constraints.txt /dist

FROM python:3.13-slim
RUN --mount=from=build,source=/dist,target=/dist \
    pip install --no-cache-dir --constraint /dist/constraints.txt /dist/*.whl \
    && useradd --uid 1000 --create-home tablee \
    && install --directory --owner tablee --mode 700 /data
USER 1000
WORKDIR /data
VOLUME /data
ENV TABLEE_HOST=0.0.0.0 TABLEE_DATABASE=sqlite:////data/games.db
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/api/health'); assert c.getresponse().status == 200"]
CMD ["tablee", "serve"]
