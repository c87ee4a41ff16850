title: Drop a setting that staging does without
description: Staging's code has no such line, and the two are meant to be alike.
origin: offline
tool: Terraform 1.15.5, AWS provider 6.46.0
