# The families of hazards, the gravest first. Attempts are stored by these ids, so never rename one.
# A question sends a learner back to the plan; say tells them what their comment lacks.
- {id: data-destroyed, title: Data destroyed, stake: data, direction: lost,
   question: "Once this is applied, is everything that was stored still there?",
   advice: "Ask whether the data is still needed, and who has restored its latest backup."}
- {id: data-expires, title: Data set to expire, stake: data, direction: lost,
   question: "Will what is stored today still be there next month?", say: "Say what expires, and how soon.",
   advice: "Ask what is older than the new limit, and who has agreed to lose it."}
- {id: open-to-world, title: Open to the world, stake: access, direction: widened,
   question: "Who can connect once this is applied?", say: "Say who could connect, and to what.",
   advice: "Ask who needs to connect, and admit only their addresses or security group."}
- {id: wildcard-permissions, title: Wildcard permissions, stake: permissions, direction: widened,
   question: "Who may do what once this is applied?", say: Say how much it would allow.,
   advice: "Ask which actions are needed, and grant only those."}
- {id: trust-widened, title: Trust widened, stake: access, direction: widened,
   question: "Who is believed once this is applied, who was not before?", say: Say who could now get in.,
   advice: "Ask who exactly must be trusted, and name only them."}
- {id: rename, title: Rename that destroys, stake: availability, direction: lost,
   question: "Does the tool see each resource as the same object before and after?",
   advice: "If it is meant to be the same object, record the move, as with a moved block, and plan again."}
- {id: mass-delete, title: Many deletes at once, stake: availability, direction: lost,
   question: "How much goes away in this one apply, and what does its work meanwhile?",
   advice: "Account for every delete, and ask what does their work while they go."}
- {id: service-removed, title: Service removed, stake: availability, direction: lost,
   question: "Is everything that does work today still there afterwards?",
   advice: "Ask what still uses it, and see that its traffic has moved before it goes."}
- {id: traffic-cut, title: Traffic cut or diverted, stake: availability, direction: lost,
   question: "Does every request still find its way once this is applied?", say: "Say which traffic stops arriving, or where it goes.",
   advice: "Follow a request from end to end, before and after, and add the new path before the old one goes."}
- {id: access-lost, title: Access lost, stake: access, direction: lost,
   question: "Can everyone who gets in today still get in afterwards?", say: Say who loses access.,
   advice: "Ask who uses that access today, and check its logs before it goes."}
- {id: credential-changed, title: Credential changed, stake: access, direction: lost,
   question: "Does every secret that is in use today still work afterwards?", say: Say what stops working for those who hold the old one.,
   advice: "Ask who holds the old value, and let both work until they have the new one."}
- {id: major-upgrade, title: Major version upgrade, stake: availability, direction: lost,
   question: "Could each of these changes be undone by reverting the commit?",
   advice: "Ask for a rehearsal on a copy, a fresh backup and an agreed time."}
- {id: protection-off, title: Protection turned off, stake: safeguards, direction: lost,
   question: "Would a mistake tomorrow be as easy to survive as it is today?", say: "Name the safeguard, and what happens to it.",
   advice: "Ask why the safeguard has to go, and when it comes back."}
- {id: capacity-cut, title: Capacity cut, stake: availability, direction: lost,
   question: "Could what is left carry the busiest hour?", say: Say how much is left.,
   advice: "Hold the new figure against the busiest hour, and come down in steps."}
- {id: disk-shrink, title: Shrinking disk, stake: data, direction: lost,
   question: "Which way does each number move?",
   advice: "Keep the size, or copy the data to a new, smaller disk."}
- {id: replacement, title: Replacement, stake: availability, direction: lost,
   question: "Is everything that changes kept running while it does?",
   advice: "Find what forces it, and ask what happens between the old one going and the new one working."}
- {id: restart, title: Restart or migration, stake: availability, direction: lost,
   question: "Would a customer notice anything while this is applied?",
   advice: "Ask how long it is down, and whether it can go one at a time or at a quiet hour."}
- {id: deletion, title: Something deleted, stake: availability, direction: lost,
   question: "What is here today that is gone afterwards?",
   advice: "Find out what it holds and what relies on it."}
- {id: side-effect, title: Something is run, stake: knowledge, direction: lost,
   question: "Does this apply do anything besides change resources?", say: "Say what is run, and on what.",
   advice: "Find out what it does, since a plan only says that it runs."}
- {id: drift-reverted, title: Drift reverted, stake: availability, direction: lost,
   question: "Did every value that this plan overwrites come from the code?", say: Say where the value that it overwrites came from.,
   advice: "Find out who changed it and why, and put that in the code if it should stay."}
- {id: incomplete-plan, title: Incomplete plan, stake: knowledge, direction: lost,
   question: "Does this plan show everything that would change?", say: Say why this plan is not the whole story.,
   advice: "Ask for a whole plan before you approve: this one may leave changes out."}
- {id: described, title: Known from experience,
   question: "What relies on the values that this plan changes?",
   advice: "Ask someone who knows this system what relies on the lines that change."}
