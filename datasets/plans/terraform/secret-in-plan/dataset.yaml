title: Rotate the payment gateway's key
description: The quarterly rotation. The new key comes from the pipeline's secret store, and the variable is marked sensitive.
number: 151
origin: offline
tool: Terraform 1.15.5, AWS provider 6.46.0
made_up_secrets: true
