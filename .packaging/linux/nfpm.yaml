# "make dist-deb" sets the variables.
name: boutdesk
version: ${VERSION}
arch: ${ARCH}
section: misc
priority: optional
maintainer: The Boutdesk authors
description: |-
  desk for a BattleTech tournament
  Boutdesk registers players, draws the bouts, prints folders with record
  sheets, ranks the results and runs the knock-out. It needs no network.
depends:
  - libc6 (>= ${GLIBC})
  - libegl1
  - libgl1
  - libwayland-client0
  - libwayland-cursor0
  - libwayland-egl1
  - libx11-6
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxkbcommon0
  - libxrandr2
  - libxxf86vm1
recommends:
  - cups-client
  - desktop-file-utils
  - shared-mime-info
  - xdg-utils
contents:
  - src: ${TREE}/bin/boutdesk
    dst: /usr/bin/boutdesk
    expand: true
  - src: ${TREE}/share
    dst: /usr/share
    type: tree
    expand: true
  - src: /usr/share/doc/boutdesk/LICENCES.txt
    dst: /usr/share/doc/boutdesk/copyright
    type: symlink
