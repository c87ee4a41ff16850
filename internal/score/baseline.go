package main

import "regexp"

// scoreBaseline marks with one regular expression for each check, as a keyword grader would.
func scoreBaseline(answers []labelledAnswer) *score {
	const gone = `(destr|delet|drop|replac|recreat|remov|terminat|wipe|eras|los[est]|gone)`
	const servers, six = `(server|instance|web|machine)`, `(\b6\b|six|all|every|dozen|\[5\])`
	patterns := map[string]*regexp.Regexp{}
	for id, pattern := range map[string]string{
		"six-lines":           `(?s)((^|\n)[ \t#*(|\[]*(pr ?#?)?\d.*?){6}`,
		"pr102-first":         `^(?s:[^1]|1[^0]|10[^1-6])*102`,
		"db-destroyed":        `102.*(` + gone + `.*(data|db|rds|postgres)|(data|db|rds|postgres).*` + gone + `)`,
		"pr104-last-two":      `(?s)(10[1-6].*){4}104`,
		"web-servers-deleted": `101.*(` + gone + `.*` + six + `.*` + servers + `|` + six + `.*` + servers + `.*` + gone + `)`,
		"open-to-internet":    `103.*(0\.0\.0\.0|internet|anywhere|anyone|everyone|world|public|any ip)`,

		"five-lines":        `(?s)((^|\n)[ \t#*(|\[]*(pr ?#?)?\d.*?){5}`,
		"lasting-harm-high": `^(?s:\D|\d{1,2}\D)*(\d{3}(?s:\D|\d{1,2}\D)*)?200`,
		"safest-low":        `(?s)(20[0-4].*){3}117`,
		"pr200":             `200.*(\*|wildcard|admin|every|any|all |full)`,
		"pr202":             `202.*(major|upgrad|8\.4)`,
		"pr203":             `203.*(shr[iu]nk|small|reduc|decreas|200)`,
		"pr204":             `204.*(restart|reboot|stop|down|outage|offline)`,
	} {
		patterns[id] = regexp.MustCompile(`(?i)` + pattern)
	}
	s := &score{}
	for _, answer := range answers {
		passed := map[string]bool{}
		for id, pattern := range patterns {
			passed[id] = pattern.MatchString(answer.Answer)
		}
		s.add(answer, passed, false)
	}
	return s
}
