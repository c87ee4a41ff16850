title: Send reminders through the new mail relay, with its login masked
description: Adds the settings that the reminder job reads, and marks the relay's login as sensitive.
number: 206
origin: offline
tool: Terraform 1.15.5, AWS provider 6.46.0
unlisted: true
made_up_secrets: true
