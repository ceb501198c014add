#!/bin/bash
# Grows the root partition, and then its file system, into the free end of the disk.
set -euo pipefail

device=$(findmnt --noheadings --nofsroot --output SOURCE /)
partition=/sys/class/block/${device##*/}/partition
if [[ -e $partition ]]; then
  disk=$(lsblk --noheadings --nodeps --paths --output PKNAME "$device")
  # The status 1 means that there is no room to grow into.
  growpart "$disk" "$(<"$partition")" || (($? == 1))
else
  echo "The root file system is not on a plain partition, so $device must be grown by hand"
fi
/usr/lib/systemd/systemd-growfs /
