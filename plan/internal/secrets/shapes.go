package secrets

import (
	"iter"
	"slices"
	"strings"
	"sync"

	lazy "go.podman.io/storage/pkg/regexp"
)

// shape is a credential that can be told without its name. The pattern is tried
// where a clue stands, and its group, if it has one, is the secret.
type shape struct {
	clues   []string
	pattern pattern
	why     Reason
}

const (
	// argument is a command's next word, in quotes or not.
	argument = `\\?["']?([^\s"'\\-][^\s"'\\]*)`
	// mixedWord has a digit beside a letter, as no word of a sentence does.
	mixedWord = `([^\s"'\\:]*(?:[A-Za-z]\d|\d[A-Za-z])[^\s"'\\]*)`
)

var shapes = []shape{
	{[]string{"AKIA", "ASIA"}, lazy.Delayed(`^A[KS]IA[A-Z0-9]{16,}`), CloudKey},
	{[]string{"AIza", "GOCSPX-", "ya29."}, lazy.Delayed(`^(?:AIza|GOCSPX-|ya29\.)[\w-]{20,}`), CloudKey},
	{[]string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "glrt-", "npm_", "dckr_pat_", "dop_v1_", "hf_", "shpat_", "whsec_", "k_live_", "k_test_"},
		lazy.Delayed(`^(?:github_pat_|gl\w+-|dckr_pat_)[\w-]{20,}|^[a-z0-9_]+_[A-Za-z0-9]{16,}`), Token},
	{[]string{"xox", "xapp-", "sk-", "pypi-", "hvs.", "tskey-", "SG."},
		lazy.Delayed(`^(?:xox[a-z]-[\w-]{10,}|(?:xapp-|sk-(?:proj|ant|live)-|pypi-AgE|hvs\.|tskey-)[\w-]{20,}|sk-[A-Za-z0-9]{32,}|SG\.[\w-]{16,}\.[\w-]{16,})`), Token},
	{[]string{".atlasv1."}, lazy.Delayed(`^\.atlasv1\.([\w-]{20,})`), Token},
	{[]string{"eyJ"}, lazy.Delayed(`^eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`), Token},
	{[]string{"hooks.slack.com/", "/api/webhooks/"}, lazy.Delayed(`^(?:hooks\.slack\.com/\w+|/api/webhooks)/([\w/-]{16,})`), Token},
	{[]string{"Bearer ", "bearer ", "Basic "}, lazy.Delayed(`^\w+ +([\w.~+/-]*[0-9=][\w.~+/=-]*)`), Token},
	{[]string{"::add-mask::"}, lazy.Delayed(`^::add-mask::(\S+)`), Token},
	{[]string{"://"}, lazy.Delayed(`^://[^\s:/@"']*:([^\s/"]+|[^\s@"0-9][^\s@"]*)@`), InURL},
	{[]string{"$1$", "$2a$", "$2b$", "$2y$", "$5$", "$6$", "$7$", "$y$", "$gy$", "$apr1$", "$sha1$", "$argon2", "$pbkdf2"}, lazy.Delayed(`^\$[\w-]+\$[\w./$=,+]{20,}`), PasswordHash},
	{[]string{"{SHA", "{SSHA", "{MD5}", "{SMD5}", "{CRYPT}", "{PLAIN}"}, lazy.Delayed(`^\{[A-Z0-9-]+\}([^\s:"'\\]{6,})`), PasswordHash},
	{[]string{"SCRAM-SHA-256$"}, lazy.Delayed(`^SCRAM-SHA-256\$[\w+/=:$]{20,}`), PasswordHash},
	{[]string{": PSK", ": EAP", ": XAUTH", ": NTLM", ":PSK"}, lazy.Delayed(`^: ?[A-Z]+[ \t]+(?:"([^"\n\\]+)|'([^'\n]+)|(0[sx][\w+/=]+|[^\s"'\\]*\d[^\s"'\\]*))`), InFile},
	{[]string{"_auth=", "_auth ="}, lazy.Delayed(`^_auth ?= ?["']?([\w+/]{8,}=*)`), Token},
	{[]string{"auth_pass ", "insecure-password "}, lazy.Delayed(`^[\w-]+ +([^\s"'\\=][^\s"'\\]*)`), InFile},
	{[]string{"--"}, lazy.Delayed(`^--(?:[a-z]+-)*(?:password|passwd|token|secret|(?:api|auth|secret|access)-?key) +` + argument), ByName},
	{[]string{"PASSWORD '", "password '", "IDENTIFIED BY '", "identified by '"}, lazy.Delayed(`^[^']+'([^'\s]+)'`), ByName},
	{[]string{"requirepass ", "masterauth "}, lazy.Delayed(`^\w+ +["']?([^\s"'\\]+)`), ByName},
	{[]string{"assword>", "oken>", "ecret>", "piKey>"}, lazy.Delayed(`^\w+>([^<\s]+)</`), ByName},
	{[]string{"mysql ", "mysqldump ", "sshpass ", "docker login ", "az login "}, lazy.Delayed(`^(?:mysql\w* (?:[^\n]{0,100}? )?-p|(?:sshpass|\w+ login) (?:[^\n]{0,100}? )?-p ?)["']?([^\s"'\\]+)`), ByName},
	{[]string{"curl "}, lazy.Delayed(`^curl (?:[^\n]{0,100}? )?(?:-u|--user) ["']?[^\s:]+:([^\s"'\\]+)`), ByName},
	{[]string{"echo "}, lazy.Delayed(`^echo \\?["']?\w+:([^\s"'\\]+)\\?["']? *\| *(?:sudo )?chpasswd`), ByName},
	{[]string{"chpasswd:"}, lazy.Delayed(`^chpasswd:(?:\s+expire: \w+)?\s+list: *\|?[\s+-]+\w+:([^\s"'\\]+)`), ByName},
	{[]string{"echo "}, lazy.Delayed(`^echo (?:-n )?` + argument + `\\?["']? *\|[^\n|]{0,200}(?:--password-stdin|passwd --stdin)`), ByName},
	{[]string{"redis-cli "}, lazy.Delayed(`^redis-cli (?:[^\n]{0,100}? )?-a ` + argument), ByName},
	{[]string{"htpasswd "}, lazy.Delayed(`^htpasswd -\w*b\w* (?:-\w+ )*[^\s-]\S* \S+ ` + argument), ByName},
	{[]string{"net user "}, lazy.Delayed(`^net user \S+ ` + argument + `\\?["']? /[Aa]`), ByName},
	{[]string{"ConvertTo-SecureString ", " -Password "}, lazy.Delayed(`^ ?\S+ (?:-String |-AsPlainText |-Force )*\\?["']([^\n"'\\]+)`), ByName},
	{[]string{"PASSWORD', ", "SECRET', ", "TOKEN', "}, lazy.Delayed(`^\w+', +'` + mixedWord), ByName},
	{[]string{"password ", "password:", "PASSWORD ", "_TOKEN ", "_SECRET ", "secret_access_key "}, lazy.Delayed(`^\w+(?::| +)` + mixedWord), Token},
	{[]string{"uthorization: "}, lazy.Delayed(`^uthorization: +[A-Za-z]+ +` + mixedWord), Token},
	{[]string{"Cookie: "}, lazy.Delayed(`^Cookie: +[\w.-]+=([^\s"'\\;]+)`), Token},
	{[]string{`"auth"`}, lazy.Delayed(`^"auth" *[:=] *"([\w+/]{12,}=*)"`), Token},
	{[]string{"?code=", "&code=", "?key=", "&key="}, lazy.Delayed(`^.\w+=([\w%=-]{16,})`), Token},
	{[]string{"/webhookb2/", "pagerduty.com/integration/", "telegram.org/bot"}, lazy.Delayed(`^(?:/webhookb2/|pagerduty\.com/integration/|telegram\.org/bot)([\w@:/-]{16,})`), Token},
	{[]string{"AGE-SECRET-KEY-1"}, lazy.Delayed(`^AGE-SECRET-KEY-1\w{20,}`), PrivateKey},
	{[]string{"://"}, lazy.Delayed(`^://([A-Za-z0-9_]{16,})@`), InURL},
}

// occurrences yields each offset of clue in text.
func occurrences(text, clue string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; at += len(clue) {
			n := strings.Index(text[at:], clue)
			if at += n; n < 0 || !yield(at) {
				return
			}
		}
	}
}

// occurrences yields each offset of clue in the scanner's text, until it is halted.
func (s *scanner) occurrences(clue string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := range occurrences(s.text, clue) {
			if s.halt.Given() || !yield(at) {
				return
			}
		}
	}
}

// clueIndex finds every shape's clues in one pass over a text, by their first two bytes.
type clueIndex struct {
	slot  [1 << 16]uint8 // into clues, whose first list is empty
	clues [][]indexedClue
	third [256][256]bool // by slot, the bytes that may come next
}

type indexedClue struct {
	text  string
	shape int // or -1 for a clue that is only noted
}

func pairAt(text string, at int) uint16 { return uint16(text[at])<<8 | uint16(text[at+1]) }

// next gives the first offset from at on where a clue may start.
func (x *clueIndex) next(text string, at int) int {
	for at+2 < len(text) && !x.third[x.slot[pairAt(text, at)]][text[at+2]] {
		at++
	}
	return at
}

var allClues = sync.OnceValue(func() *clueIndex {
	index := &clueIndex{clues: [][]indexedClue{nil}}
	add := func(shape int, clues ...string) {
		for _, clue := range clues {
			slot := &index.slot[pairAt(clue, 0)]
			if *slot == 0 {
				*slot, index.clues = uint8(len(index.clues)), append(index.clues, nil)
			}
			index.clues[*slot] = append(index.clues[*slot], indexedClue{clue, shape})
			for c := range 256 {
				index.third[*slot][c] = index.third[*slot][c] || len(clue) == 2 || clue[2] == byte(c)
			}
		}
	}
	for i, shape := range shapes {
		add(i, shape.clues...)
	}
	for _, file := range credentialFiles {
		add(-1, file.names...)
	}
	for _, entry := range wholeLineEntries {
		add(-1, entry.clue)
	}
	return index
})

// shapes also notes the clues to credential files, so that the text is searched only for those that it has.
func (s *scanner) shapes() {
	index := allClues()
	done := map[int]int{} // how far each shape has looked
	for at := index.next(s.text, 0); at < len(s.text)-1; at = index.next(s.text, at+1) {
		for _, clue := range index.clues[index.slot[pairAt(s.text, at)]] {
			switch {
			case !strings.HasPrefix(s.text[at:], clue.text):
			case s.halt.Given():
				return
			case clue.shape >= 0 && at >= done[clue.shape]:
				done[clue.shape] = s.shape(&shapes[clue.shape], at)
			case clue.shape < 0 && !slices.Contains(s.noted, clue.text):
				s.noted = append(s.noted, clue.text)
			}
		}
	}
	s.databaseSources()
	s.privateKeys()
	s.encodedText()
}

// databaseSources takes the password of user:password@tcp(host), whose only clue follows it.
func (s *scanner) databaseSources() {
	const longest = 128
	for at := range s.occurrences("@tcp(") {
		before := s.text[max(0, at-longest):at]
		if _, password, ok := strings.Cut(before[strings.LastIndexAny(before, " \n\"'/")+1:], ":"); ok {
			s.add(at-len(password), at, InURL)
		}
	}
}

// shape tries a shape where its clue stands, and returns where to look next.
func (s *scanner) shape(shape *shape, at int) int {
	// A pattern sees only a window, so that a text full of clues takes linear time.
	const window, shortestToken = 512, 8
	limit := min(len(s.text), at+window)
	if shape.why == InURL && !strings.Contains(s.text[at:limit], "@") {
		return at // as for most URLs
	}
	m := shape.pattern.FindStringSubmatchIndex(s.text[at:limit])
	if m == nil {
		return skipWhile(s.text, at, isAlphanumeric)
	}
	for m[len(m)-1] < 0 { // a group of another alternative
		m = m[:len(m)-2]
	}
	start, end := at+m[len(m)-2], at+m[len(m)-1]
	if end == limit {
		end = skipWhile(s.text, end, func(c byte) bool { return isNameByte(c) || isBase64Byte(c) })
	}
	if shape.why != Token || end-start >= shortestToken {
		s.add(start, end, shape.why)
	}
	return end
}
