# A runner image for Actions Runner Controller. It has not been tested on a cluster.
# Build it from the root of a jobguard checkout: docker build -f examples/arc/Dockerfile .
FROM ghcr.io/actions/actions-runner:2.336.0

USER root
RUN apt-get update \
    && apt-get install -y --no-install-recommends nftables \
    && rm -rf /var/lib/apt/lists/*

# The base image lets its user become root, which would let any step lift the filter.
RUN printf 'Defaults env_reset\nroot ALL=(ALL:ALL) ALL\n@includedir /etc/sudoers.d\n' > /etc/sudoers \
    && usermod --groups runner runner

COPY dist /tmp/jobguard/dist
COPY examples/arc/host.yml /tmp/jobguard/host.yml
# On GitHub Enterprise Server, add --api-url https://github.example.com/api/v3.
RUN /home/runner/externals/node24/bin/node /tmp/jobguard/dist/cli/index.js \
    install --runner-dir /home/runner --user runner --policy /tmp/jobguard/host.yml \
    && rm -r /tmp/jobguard

USER runner
