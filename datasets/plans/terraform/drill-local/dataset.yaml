title: Drift and local changes for drills
description: Independent changes, some to files that were edited or deleted by hand, which drills deal one at a time.
origin: recorded
tool: Terraform 1.15.5, local provider 2.9.0, random provider 3.9.0
unlisted: true
made_up_secrets: true
