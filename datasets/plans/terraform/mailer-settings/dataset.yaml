title: Send reminders through the new mail relay
description: Adds the settings that the reminder job reads. Their values come from the pipeline's variables.
number: 206
origin: offline
tool: Terraform 1.15.5, AWS provider 6.46.0
made_up_secrets: true
