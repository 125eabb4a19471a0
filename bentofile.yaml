# The `package` stage builds from this file: run `dvc repro package`. It first lays out the folder
# that the paths below refer to, with Connote's code, the champion and the champion's requirements.
service: connote.service.app:Connote
name: connote-service
description: Says whether a post is offensive, about whom, on which words, and what it implies.
include:
  - /connote/
  - /connote.dist-info/
python:
  requirements_txt: requirements.txt
  # Locking needs the network, and writes the address of your package index into the Bento.
  lock_packages: false
docker:
  # No CUDA base image: the requirements bring CUDA's libraries, and the host its driver.
  distro: debian
envs:
  - {name: NVIDIA_DRIVER_CAPABILITIES, value: "compute,utility"}
  - {name: BENTOML_DO_NOT_TRACK, value: "true"}
  - {name: HF_HUB_DISABLE_TELEMETRY, value: "1"}
  - {name: HF_HUB_OFFLINE, value: "1"}
  - {name: ORT_DISABLE_TELEMETRY, value: "1"}
