# Docker for jobs: helm install ... -f values.yml -f dind.yml. See also the two comments in host.yml.
# A step that can reach this privileged daemon can lift the filter.
containerMode:
  type: dind

template:
  spec:
    initContainers:
      # The chart covers /run with a folder that anyone can write to, and the supervisor keeps its state there.
      - name: close-run
        image: registry.example.com/jobguard-runner:1
        command: [chmod, '755', /var/run/]
        securityContext:
          runAsUser: 0
        volumeMounts:
          - name: dind-sock
            mountPath: /var/run
