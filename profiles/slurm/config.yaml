# Each job of a dataset becomes a Slurm job, with the memory, threads and minutes that its rule declares.
# Downloads and bookkeeping stay on the node that starts the run. Needs the `slurm` extra and a shared file system.
executor: slurm
jobs: 200
local-cores: 4
latency-wait: 60
# If your cluster needs them:
# default-resources:
#   slurm_account: my-account
#   slurm_partition: my-partition
