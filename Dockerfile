FROM python:3.13-slim

COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd --uid 10001 uno-bot \
    && install --directory --owner uno-bot --mode 700 /data

USER uno-bot
# The database and the saved token go in /data/uno-bot.
ENV XDG_DATA_HOME=/data PYTHONUNBUFFERED=1
WORKDIR /data
VOLUME /data

HEALTHCHECK --interval=30s --timeout=10s --start-period=2m --retries=3 CMD ["uno-bot", "status"]

ENTRYPOINT ["uno-bot"]
# Docker restarts a container at once, and Discord allows 1,000 logins a day.
CMD ["run", "--restart-delay", "90"]
