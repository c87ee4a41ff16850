package codediff

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/secrets"
)

// judge decides which of an outline's values are secret.
type judge struct {
	Known
	*Reading
	*fragment
	names   map[string]bool // var.pin, local.dsn
	flagged map[int]bool    // the blocks that say `sensitive = true` on either side
}

// scope is what a node takes from those around it.
type scope struct {
	secret   bool   // all that is inside is
	name     string // the one that says what its values are, such as a pair's
	file     string // the credential file whose content it is
	doubtful bool   // what would say whether it is secret lies outside the hunk
	inString bool
}

var (
	valueKeys = []string{"value", "default", "Value", "ParameterValue", "parameter_value", "value_wo", "secure_value"}
	labelKeys = []string{"name", "key", "Name", "Key", "ParameterKey", "parameter_name"}
	// These stand beside a secret, and so may stand where the hunk does not show what they are in.
	aboutKeys = []string{"type", "description", "sensitive", "nullable", "condition", "error_message", "name", "namespace", "labels", "annotations", "tags", "metadata"}
	// A variable may have one of these names, but so do too many other keys.
	commonKeys = []string{"name", "key", "value", "data", "type", "id", "source", "version"}
)

func (j *judge) noteDeclaration(n *node) {
	if n.said("sensitive", "secret", "masked", "NoEcho") != "true" && n.said("type", "Type") != "SecureString" {
		return
	}
	j.flagged[n.at] = true
	if path, whole := n.path(); n.key != "" && n.has("sensitive") && (!whole && !n.has("value") || len(path) == 2 && path[0] == "variable") {
		j.names["var."+n.key] = true
	}
}

func isSecretManifest(n *node) bool {
	kind, of := n.said("kind"), n.said("type")
	return kind == "Secret" || kind == "" && (of == "Opaque" || strings.HasPrefix(of, "kubernetes.io/"))
}

// owner is the node whose attributes n's kids are: n, unless its name is not known.
func owner(n *node) *node {
	for n.key == "" && n.parent != nil && n.parent.parent != nil {
		n = n.parent
	}
	return n
}

// secretKeys lists the keys under a node whose values are secret.
func (j *judge) secretKeys(n *node) (keys []string) {
	o := owner(n)
	kind := ""
	if o.parent != nil {
		kind = owner(o.parent).key
	}
	label := n.said(labelKeys...)
	if j.flagged[n.at] || kind == "variable" && j.names["var."+o.key] || o.key == "set_sensitive" || o.key == "secret" && label != "" || j.setsVariable(label) {
		keys = append(keys, valueKeys...)
	}
	isCutOff := j.language == yaml && n.at == j.root.at+1 && !n.has("kind")
	if isSecretManifest(n) || isCutOff && (j.ofSecret || n.has("data") && strings.Contains(strings.ToLower(j.file), "secret")) {
		keys = append(keys, "data", "stringData")
	}
	if strings.Contains(kind, "_") {
		for _, attribute := range j.AlwaysSecret(kind) {
			keys = append(keys, attribute, attribute+"_wo")
		}
	}
	return keys
}

// describes reports whether what opened above the hunk is, by its keys, metadata or a validation.
func describes(unseen *node, inVariable bool) bool {
	if inVariable {
		return unseen.has("condition", "error_message")
	}
	return slices.ContainsFunc(unseen.kids, func(kid *node) bool {
		return slices.Contains(aboutKeys, kid.key) && (kid.key != "name" || len(unseen.kids) == 1)
	})
}

func (j *judge) setsVariable(key string) bool {
	return j.names["var."+strings.TrimPrefix(key, "TF_VAR_")] && !slices.Contains(commonKeys, key)
}

// assigns reports whether a key under a node gives a secret variable or local its value.
func (j *judge) assigns(n *node, key string) bool {
	o := owner(n)
	switch {
	case o.key == "locals" || o.unseen && j.names["local."+key]:
		return j.names["local."+key]
	case o.parent == nil, strings.Contains(j.file, "tfvars") && o.key == "":
		return j.names["var."+key] && key != "variable"
	case j.language == yaml, o.key == "", o.key == "inputs", o.key == "variables", o.parent.key == "module", strings.HasPrefix(key, "TF_VAR_"):
		return j.setsVariable(key)
	}
	return false
}

func (j *judge) visit(n *node, s scope) {
	s.secret = s.secret || n.wrapped
	j.judgeValues(n, s)
	if len(n.kids) == 0 {
		return
	}
	keys, label, o := j.secretKeys(n), n.said(labelKeys...), owner(n)
	isVariable := o.parent != nil && (o.parent.key == "variable" || o.parent.key == "output")
	showsSecret, showsKind, path := n.has(keys...), n.has("kind"), n.said(secrets.PathKeys...)
	for _, kid := range n.kids {
		inner := scope{secret: s.secret, name: kid.key, inString: s.inString}
		isValue := slices.Contains(valueKeys, kid.key)
		switch {
		case kid.key == embedded:
			if s.secret {
				continue // its lines are masked whole
			}
			inner.inString = true
		case kid.key == "":
			inner.doubtful = s.doubtful || kid.unseen
			if len(kid.kids) == 0 || kid.unseen {
				inner.name = s.name
			}
			// It may be the secret attribute, unless the hunk shows that elsewhere.
			holdsMap := slices.Contains(keys, "data") || isVariable || j.flagged[n.at] && n.has("sensitive")
			if kid.unseen && keys != nil && !showsSecret && !describes(kid, isVariable && len(n.kids) > 1) && !kid.has(keys...) && (holdsMap || kid.encoded || !kid.closed) {
				inner.secret = true
			}
		case slices.Contains(keys, kid.key), kid.key == "stringData", j.assigns(n, kid.key):
			inner.secret = true
		case isValue && isVariable:
			inner.name, inner.doubtful = o.key, !o.closed && !o.has("sensitive")
		case isValue && label != "":
			inner.name = label
		case isValue, j.language == yaml && kid.key == "data" && !showsKind && n.depth == 1:
			inner.doubtful = s.doubtful || !isValue || j.language == yaml && n.key != "" && n.parent.at == j.root.at+1
		case strings.HasSuffix(s.name, "s") && secrets.NamesCredential(s.name) && len(kid.kids) == 0 && !slices.Contains(aboutKeys, kid.key) &&
			(o.parent == nil || !slices.Contains([]string{"module", "variable", "output"}, o.parent.key) && !strings.Contains(o.parent.key, "_")):
			inner.name = s.name
		default:
			inner.doubtful = s.doubtful && j.language == yaml && len(kid.kids) == 0 && !slices.Contains(aboutKeys, kid.key)
		}
		if secrets.NamesCredentialFile(kid.key) {
			inner.file = kid.key
		} else if slices.Contains(secrets.ContentKeys, kid.key) {
			inner.file = path
		}
		j.visit(kid, inner)
	}
}

var (
	interpolation = lazy.Delayed(`\$?\$\{[^}]*\}+|\{\{[^{}]*\}\}|%\{[^}]*\}|^\$\(?\w+\)?$`)
	wrappedInside = lazy.Delayed(`\bsensitive\(\\?"([^"\\]+)\\?"\)`) // a template's, or JSON's
	mixedWord     = lazy.Delayed(`[\w!#%*+^~-]{6,}`)
	variableName  = lazy.Delayed(`^(?:var|local)\.[\w-]+$`)
)

func (j *judge) judgeValues(n *node, s scope) {
	if len(n.values)+len(n.references) == 0 {
		return
	}
	named := secrets.NamesCredential(s.name)
	for _, reference := range n.references {
		if (s.secret || named) && len(n.references) <= 2 && variableName.MatchString(reference) {
			j.names[reference] = true
		}
		if j.names[reference] && len(n.references) == 1 {
			j.noteSetting(n, value{line: line{secrets.AnyMask, n.at}})
		}
	}
	for _, v := range n.values {
		switch {
		case v.text == "" || v.text == "true" || !v.quoted && slices.Contains([]string{"null", "~", "false"}, v.text):
		case s.secret || v.wrapped:
			j.mask(n, v, secrets.Marked)
		case s.inString && !named: // a script is not YAML, so only what is sure counts
		case secrets.IsCredential(s.name, v.text) && (v.quoted || j.language == yaml || n.encoded || len(v.text) >= 4):
			j.mask(n, v, secrets.ByName)
		case s.doubtful && (looksMadeUp(v.text) || j.language == yaml && decoded(v.text) != ""):
			j.mask(n, v, secrets.CutOff)
		case s.file != "":
			for _, place := range secrets.Find(s.file, strings.ReplaceAll(v.text, `\n`, " \n")) {
				j.place(line{v.text[place.Start:place.End], v.at + place.Start}, place.Why)
			}
		}
		for _, m := range wrappedInside.FindAllStringSubmatchIndex(v.text, -1) {
			j.mask(n, value{line: line{v.text[m[2]:m[3]], v.at + m[2]}, quoted: true}, secrets.Marked)
		}
		if !v.argument && !s.inString {
			j.noteSetting(n, v)
		}
	}
}

func (j *judge) mask(n *node, v value, why secrets.Reason) {
	path, _ := n.path()
	where := strings.Join(slices.DeleteFunc(path, func(key string) bool { return key == embedded }), ".")
	if j.maskTemplate(v.line, where, why) {
		return
	}
	j.where[v.trimmed().at] = where
	j.Places = append(j.Places, secrets.Span{Start: v.at, End: v.at + len(v.text), Why: why})
	// A short line of a long string, such as "done", is any file's.
	const telling = 12
	if !n.encoded || v.quoted || len(n.values) == 1 || len(v.text) >= telling || looksMadeUp(v.text) {
		j.Secrets = append(j.Secrets, Secret{v.plain(), why}, Secret{decoded(v.text), why})
	}
}

// maskTemplate reports whether a value is a template, and takes only its words that could be a password.
func (j *judge) maskTemplate(v line, where string, why secrets.Reason) bool {
	bare := interpolation.ReplaceAllStringFunc(v.text, func(code string) string {
		if strings.HasPrefix(code, "$${") || code[0] == '$' && code[1] != '{' && code != strings.ToUpper(code) { // a password's own dollar
			return code
		}
		return strings.Repeat(" ", len(code))
	})
	if bare == v.text {
		return false
	}
	for _, m := range mixedWord.FindAllStringIndex(bare, -1) {
		if word := bare[m[0]:m[1]]; strings.ContainsFunc(word, unicode.IsDigit) && strings.ContainsFunc(word, unicode.IsLetter) && !secrets.IsCommon(strings.Trim(word, "-")) {
			j.where[v.at+m[0]] = where
			j.place(line{word, v.at + m[0]}, why)
		}
	}
	return true
}

func (j *judge) place(secret line, why secrets.Reason) {
	j.Places = append(j.Places, secrets.Span{Start: secret.at, End: secret.at + len(secret.text), Why: why})
	j.Secrets = append(j.Secrets, Secret{secret.text, why})
}

func (v value) plain() string {
	if text, err := strconv.Unquote(`"` + v.text + `"`); err == nil && v.quoted {
		return strings.ReplaceAll(text, "$${", "${")
	}
	return v.text
}

func (j *judge) noteSetting(n *node, v value) {
	path, whole := n.path()
	if j.language == yaml || !whole || len(path) < 4 || path[0] != "resource" {
		return
	}
	known := true
	text := interpolation.ReplaceAllStringFunc(v.plain(), func(code string) string {
		known = known && j.names[strings.Trim(code, "${} ")]
		return secrets.AnyMask
	})
	if known {
		j.Settings = append(j.Settings, Setting{path[1] + "." + path[2], path[3:], text, secrets.Span{Start: v.at, End: v.at + len(v.text)}})
	}
}

var sizeOrName = lazy.Delayed(`^(?:Standard|Basic|Premium|GP|ELBSecurityPolicy|TLS)|[\s/:.]|^(?:[A-Z][a-z]+)+[A-Z]?\d{1,3}$`)

// looksMadeUp is true of one word that has capitals, small letters and digits, as few names do.
func looksMadeUp(text string) bool {
	const shortest = 8
	return len(text) >= shortest && strings.ContainsFunc(text, unicode.IsDigit) && strings.ContainsFunc(text, unicode.IsUpper) &&
		strings.ContainsFunc(text, unicode.IsLower) && !sizeOrName.MatchString(text) && !secrets.HasMask(text)
}

// decoded is the text that a value spells in base64, or is empty.
func decoded(text string) string {
	const shortest = 8
	plain, err := base64.StdEncoding.DecodeString(text)
	trimmed := strings.TrimSpace(string(plain))
	if err != nil || len(text) < shortest || !utf8.Valid(plain) || strings.ContainsFunc(trimmed, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') }) {
		return ""
	}
	return trimmed
}
