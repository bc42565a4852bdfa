# Any Debian or Ubuntu image whose `python` is 3.11 or newer, with pip and venv.
ARG BASE=docker.io/library/python:3.11-slim-bookworm

FROM $BASE AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
WORKDIR /src
COPY requirements.lock requirements-build.lock ./
RUN pip install --no-deps -r requirements-build.lock \
    && python -m venv /opt/referee \
    && /opt/referee/bin/pip install --no-deps -r requirements.lock
COPY . .
RUN pip wheel --no-deps --no-build-isolation --wheel-dir /wheels . \
    && /opt/referee/bin/pip install --no-deps /wheels/*.whl

FROM $BASE
# tini reaps the processes that a crashed gunicorn or worker leaves to process 1.
RUN apt-get update && apt-get install -y --no-install-recommends redis-server tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home referee \
    && install -d -o referee -g referee -m 700 /data
COPY --from=build /opt/referee /opt/referee
ENV PATH=/opt/referee/bin:$PATH XDG_DATA_HOME=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "from referee.cli.serve.listener import answers_ok; raise SystemExit(not answers_ok('127.0.0.1:8000', '/healthz'))"]
ENTRYPOINT ["tini", "--", "referee"]
CMD ["serve", "--host", "0.0.0.0"]
