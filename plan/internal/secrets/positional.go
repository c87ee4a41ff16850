package secrets

import (
	"slices"
	"strings"
	"sync"

	lazy "go.podman.io/storage/pkg/regexp"
)

// credentialFile is a kind of file whose secrets are told by their place on a line.
type credentialFile struct {
	names []string // any of which is part of its path
	line  pattern  // whose group is the secret
}

const (
	pgpassField  = `(?:\\.|[^:\\])*`
	quotedOrBare = `("[^"]+"|'[^']+'|\S+)`
)

var credentialFiles = []credentialFile{
	{[]string{"pgpass"}, lazy.Delayed(`^(?:` + pgpassField + `:){4}(.+)$`)},
	{[]string{"netrc", "msmtprc", "fetchmailrc", "authinfo"}, lazy.Delayed(`(?:^|\s)(?:password|passwd|account)\s+("[^"]+"|[^\s=:]\S*)`)},
	{[]string{"htpasswd", "htdigest", "rsyncd.secrets", "rsyncd.scrt", "rsync.secrets", "passwd-s3fs", "pcp.conf", "pool_passwd"},
		lazy.Delayed(`^[\w.@$-]+:([^\s/].*)$`)},
	{[]string{"/shadow", "/gshadow", "shadow.j2"}, lazy.Delayed(`^[\w.$-]+:[!*]*([^\s:!*]{4,}):`)},
	{[]string{"userlist"}, lazy.Delayed(`^"[^"]*"\s+"((?:[^"]|"")+)"`)},
	{[]string{"chap-secrets", "pap-secrets", "l2tp-secrets"}, lazy.Delayed(`^(?:"[^"]*"|[^\s=]*[^\s=:])\s+(?:"[^"]*"|[^\s=:<>|]+)\s+` + quotedOrBare + `(?:\s+[-*!\d]\S*)*(?:\s+#.*)?$`)},
	{[]string{"sasl_passwd", "sasl/passwd", "passwd.client"}, lazy.Delayed(`^(?:\S*[^\s:]\s+|[^\s:]+:)[^\s:]+:(\S.*)$`)},
	{[]string{"jmxremote.password"}, lazy.Delayed(`^\w+\s+([^\s=]\S*)$`)},
	{[]string{"users.acl"}, lazy.Delayed(`^user\s.*\s[>#](\S+)`)},
	{[]string{"vault_pass", "vault-pass", "vault-token", "erlang.cookie", "rsync.pass", "rsyncd.pass", "ldap.secret"}, lazy.Delayed(`^([^\s:=]{6,}=*)$`)},
}

// longestLine is the most that a credential file's line is taken to hold.
const longestLine = 1024

func credentialFileNamed(path string) *credentialFile {
	if len(path) > longestLine {
		return nil
	}
	for i, file := range credentialFiles {
		if slices.ContainsFunc(file.names, func(name string) bool { return strings.Contains(path, name) }) {
			return &credentialFiles[i]
		}
	}
	return nil
}

// The attributes under which a resource has a file's path, and its content.
var (
	PathKeys    = []string{"filename", "file_name", "path", "dest", "destination", "file", "key", "name"}
	ContentKeys = []string{"content", "contents", "sensitive_content", "data", "line", "block", "value"}
)

// NamesCredentialFile reports whether a key is the name of a file such as .pgpass.
// One such as htpasswd_path only says something about the file.
func NamesCredentialFile(key string) bool {
	key = strings.TrimSuffix(strings.TrimRight(key, `"]`), ".txt")
	return key != "" && slices.ContainsFunc(fileNamesByEnd()[key[len(key)-1]], func(name string) bool { return strings.HasSuffix(key, name) })
}

// fileNamesByEnd lists the credential files' names by their last byte, as it is asked about every attribute.
var fileNamesByEnd = sync.OnceValue(func() *[256][]string {
	var names [256][]string
	for _, file := range credentialFiles {
		for _, name := range file.names {
			names[name[len(name)-1]] = append(names[name[len(name)-1]], name)
		}
	}
	return &names
})

// fileContent reads the whole text as the file at path.
func (s *scanner) fileContent(path string) {
	if file := credentialFileNamed(path); file != nil {
		for at := 0; at < len(s.text); at = lineEnd(s.text, at) + 1 {
			s.fileLine(file, at, lineEnd(s.text, at))
		}
	}
}

// fileLine reports whether a line is one of the file's entries.
func (s *scanner) fileLine(file *credentialFile, start, end int) bool {
	start = skipOver(s.text[:end], start, " \t+-#")
	line := strings.TrimRight(s.text[start:end], " \t\r")
	if len(line) > longestLine {
		return false
	}
	m := file.line.FindStringSubmatchIndex(line)
	if m != nil {
		s.addUnquoted(start+m[2], start+m[3])
	}
	return m != nil
}

func (s *scanner) addUnquoted(start, end int) {
	if end-start > 2 && hasPrefixIn(s.text[start:], `"'`) && s.text[end-1] == s.text[start] {
		start, end = start+1, end-1
	}
	s.add(start, end, InFile)
}

var (
	echoed        = lazy.Delayed(`(?:echo|printf) (?:-\w+ )*(?:"([^"]+)"|'([^']+)'|([^\s"']+)) *(?:>|\| *(?:sudo )?tee)`)
	heredocMarker = lazy.Delayed(`<<-? *\\?["']?(\w+)`)
	contentKey    = lazy.Delayed(`^[\s+-]*content: *(\|[-+]?)?`)
)

// namedFiles reads what a diff, a script or a cloud-config puts into a credential file that it names.
func (s *scanner) namedFiles() {
	if s.noted == nil || !strings.ContainsAny(s.text, "\n>|") { // as with most of a plan's values
		return
	}
	for i := range credentialFiles {
		for _, name := range credentialFiles[i].names {
			if !slices.Contains(s.noted, name) {
				continue
			}
			done := 0
			for at := range s.occurrences(name) {
				if at >= done {
					done = s.namedFile(&credentialFiles[i], at)
				}
			}
		}
	}
}

func (s *scanner) namedFile(file *credentialFile, at int) (done int) {
	floor := max(0, at-longestLine)
	start, end := floor+strings.LastIndexByte(s.text[floor:at], '\n')+1, lineEnd(s.text[:min(len(s.text), at+longestLine)], at)
	line := s.text[start:end]
	if m := echoed.FindStringSubmatchIndex(line); m != nil {
		s.fileLine(file, start+max(m[2], m[4], m[6]), start+max(m[3], m[5], m[7]))
		return end
	}
	if m := heredocMarker.FindStringSubmatch(line); m != nil {
		return s.fileLines(file, end, func(next string) bool { return strings.HasPrefix(strings.TrimLeft(next, " \t+-"), m[1]) })
	}
	if strings.HasPrefix(line, "+++ ") || strings.HasPrefix(line, "--- ") {
		return s.fileLines(file, end, func(next string) bool {
			return next != "" && !hasPrefixIn(next, ` +-@\`) || strings.HasPrefix(next, "--- ")
		})
	}
	if strings.Contains(line, "path: ") || strings.Contains(line, "dest: ") {
		return s.yamlContent(file, end)
	}
	return end
}

// fileLines reads the lines after an offset, until one ends the file.
func (s *scanner) fileLines(file *credentialFile, at int, ends func(line string) bool) int {
	for at < len(s.text) {
		end := lineEnd(s.text, at+1)
		line := s.text[at+1 : end]
		if ends(line) {
			break
		}
		if !strings.HasPrefix(line, "+++ ") && !strings.HasPrefix(line, "@@") {
			s.fileLine(file, at+1, end)
		}
		at = end
	}
	return at
}

// yamlContent reads the content that follows a file's path, perhaps after its owner and mode.
func (s *scanner) yamlContent(file *credentialFile, at int) int {
	const reach = 5
	depth := func(line string) int { return skipOver(line, 0, " \t+-") }
	for n := 0; n < reach && at < len(s.text); n++ {
		end := lineEnd(s.text, at+1)
		line := s.text[at+1 : end]
		if strings.Contains(line, "path: ") || strings.Contains(line, "dest: ") {
			break
		}
		if m := contentKey.FindStringSubmatch(line); m != nil && m[1] != "" {
			return s.fileLines(file, end, func(next string) bool { return depth(next) < len(next) && depth(next) <= depth(line) })
		} else if m != nil {
			start := skipOver(s.text[:end], at+1+len(m[0]), `"'`)
			s.fileLine(file, start, max(start, len(strings.TrimRight(s.text[:end], `"'`))))
			return end
		}
		at = end
	}
	return at
}
