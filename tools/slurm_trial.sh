#!/usr/bin/env bash
# Build the sample on a real one-node Slurm and locally, and compare every hash.
# For Debian, as root. Slurm runs in a network namespace of its own, with loopback only, and ends with this script.
set -euo pipefail

if [ "${1:-}" != --inside ]; then
  root=$(cd "$(dirname "$0")/.." && pwd)
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  if ! command -v slurmctld >/dev/null || ! command -v ip >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends slurm-wlm munge iproute2 >/dev/null
  fi
  python3 -m venv "$scratch/venv"
  "$scratch/venv/bin/pip" install --quiet --constraint "$root/requirements.lock" "${root}[slurm]"
  PATH=$scratch/venv/bin:$PATH unshare --net --uts --mount --pid --fork --mount-proc bash "$0" --inside "$scratch"
  exit
fi

cd "$2"
hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo # Without a second address, Slurm's lookups find no IPv4.
# Snakemake's plugin drops SLURM_CONF, so the config must be in its usual place. These mounts are private.
mkdir -p /etc/slurm /run/munge state spool
mount -t tmpfs none /etc/slurm
mount -t tmpfs -o mode=755 none /run/munge
cat >/etc/slurm/slurm.conf <<CONF
ClusterName=trial
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/slurmd.pid
MinJobAge=3600
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4 RealMemory=16000
PartitionName=main Nodes=localhost Default=YES State=UP
CONF
(umask 077 && head -c 1024 /dev/urandom >munge.key)
munged --force --key-file "$PWD/munge.key" --log-file "$PWD/munge.log" --seed-file "$PWD/munge.seed"
slurmctld
slurmd
for _ in $(seq 60); do
  [ "$(sinfo --noheader --format %t 2>/dev/null)" = idle ] && break
  sleep 1
done

wikimill run sample --out local >/dev/null
wikimill init cluster >/dev/null
(cd cluster && snakemake --profile profiles/slurm all --slurm-status-command squeue \
  --slurm-init-seconds-before-status-checks 2 --seconds-between-status-checks 2)
for wiki in sample-en sample-it; do
  cmp "local/$wiki/manifest.json" "cluster/results/$wiki/manifest.json"
  diff --recursive --exclude report.html "local/$wiki" "cluster/results/$wiki"
done
echo "$(squeue --noheader --states COMPLETED | wc -l) Slurm jobs gave the same files as the local run."
