# What each key of an AWS policy's condition limits. Keys are in lower case.
- limits: caller
  keys: ["aws:principalaccount", "aws:principalarn", "aws:principalorgid", "aws:principalorgpaths",
    "aws:principalservicename", "aws:principalservicenameslist", "aws:userid", "aws:sourceaccount", "aws:sourcearn",
    "aws:sourceowner", "aws:sourceorgid", "aws:sourceorgpaths", "aws:sourceip", "aws:sourcevpc", "aws:sourcevpce", "aws:sourcevpcarn",
    "aws:vpceaccount", "aws:vpceorgid", "kms:calleraccount", "s3:dataaccesspointaccount", "s3:dataaccesspointarn", "lambda:eventsourcetoken"]
# Which of an identity provider's users, repositories or service accounts. Any account can give its own a name or a tag.
- limits: subject
  keys: ["*:sub", "*:job_workflow_ref", "*:repository_id", "*:repository_owner_id", "*:email", "*:oaud", "cognito-identity.amazonaws.com:aud",
    "aws:username", "aws:principaltag/*"]
# How a request travels or is stored, whoever sends it.
- limits: transport
  keys: ["aws:securetransport", "s3:tlsversion", "s3:x-amz-server-side-encryption*", "s3:x-amz-acl", "aws:principalisawsservice"]
