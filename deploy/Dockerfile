FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/spieleabend \
    && /opt/spieleabend/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
RUN useradd --uid 1000 spieleabend && install -d -o spieleabend -m 700 /data
COPY --from=build /opt/spieleabend /opt/spieleabend
ENV PATH=/opt/spieleabend/bin:$PATH SPIELEABEND_DATA=/data
USER spieleabend
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s --timeout=15s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["spieleabend"]
