FROM python:3.11-slim

WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home wordchain \
    && install -d -o wordchain /data

USER wordchain
WORKDIR /data
ENV WORDCHAIN_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
CMD ["wordchain", "serve", "--host", "0.0.0.0"]
