# Galoppo as a public server. docs/public-server.md says how to run it.
FROM python:3.13-slim-trixie AS build
WORKDIR /source
COPY . .
# Building the package also bundles the browser app, with tools that stay in this stage.
RUN python -m venv /opt/galoppo \
    && /opt/galoppo/bin/pip install --no-cache-dir --constraint constraints.txt pip \
    && /opt/galoppo/bin/pip install --no-cache-dir --only-binary :all: \
        --constraint constraints.txt --build-constraint constraints.txt .

FROM python:3.13-slim-trixie
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data galoppo \
    && install --directory --owner galoppo --group galoppo --mode 700 /data
COPY --from=build /opt/galoppo /opt/galoppo
ENV PATH=/opt/galoppo/bin:$PATH PYTHONUNBUFFERED=1 GALOPPO_DATA=/data GALOPPO_NO_BROWSER=true
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8017
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD python -c "import http.client, sys; server = http.client.HTTPConnection('127.0.0.1:${GALOPPO_PORT:-${PORT:-8017}}'); server.request('GET', '/healthz'); sys.exit(server.getresponse().status != 200)"
# Without a public address Galoppo takes its visitors for one household, so the image insists on it.
CMD ["sh", "-c", "exec galoppo serve --public-url \"${GALOPPO_PUBLIC_URL:?set it to the address that players open, such as https://play.example.org}\""]
