package redact

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/terraform"
)

// collector gathers the secrets of files, in one pass.
type collector struct {
	*lexicon
	found secrets.Set
}

func newCollector(l *lexicon) *collector {
	l.startPass()
	return &collector{lexicon: l, found: secrets.Set{Halt: l.halt}}
}

func (c *collector) stopped() bool { return c.found.Full() || c.halt.Given() }

func (c *collector) requested(words []string) {
	for _, word := range words {
		c.found.Add(strings.TrimSpace(word), secrets.Requested)
	}
}

func (c *collector) documents(documents []terraform.Document) {
	for _, d := range documents {
		c.marked(d.Object)
	}
	for _, d := range documents {
		c.unmarked(d.Object, 0)
	}
}

// marked gathers what any part of a JSON plan marks sensitive, the dropped parts included.
func (c *collector) marked(value jsondoc.Value) {
	if c.stopped() {
		return
	}
	c.addMarked(value, c.marksOfMembers(value))
	for _, kid := range value.Kids() {
		if kid.Len() > 0 {
			c.marked(kid)
		}
	}
}

func (c *collector) addMarked(value jsondoc.Value, m *marks) {
	if m == nil || c.stopped() {
		return
	}
	if m == wholly {
		c.found.Add(value.Scalar(), secrets.Marked)
	}
	for i, kid := range value.Kids() {
		if value.Kind() == jsondoc.Object {
			c.addMarked(kid, m.member(kid.Name()))
		} else {
			c.addMarked(kid, m.item(i))
		}
	}
}

// unmarked gathers what looks like a credential, by its name or its shape.
func (c *collector) unmarked(value jsondoc.Value, name jsondoc.Text) {
	switch kind := value.Kind(); {
	case kind < jsondoc.String || c.stopped():
	case kind == jsondoc.Object:
		for _, member := range value.Kids() {
			c.scan(member.Key())
			if member.Kind() == jsondoc.String && c.nameHas(member.Key(), mayHoldFile) {
				c.fileContent(value, member.Name(), member.String())
			}
			if member.Kind() >= jsondoc.String {
				c.unmarked(member, c.memberName(value, member.Key(), name))
			}
		}
	case kind == jsondoc.Array:
		for _, item := range value.Kids() {
			c.unmarked(item, c.itemName(item, name))
		}
	default:
		if text := value.String(); c.isCredential(name, text) {
			c.found.Add(text, secrets.ByName)
		}
		c.scan(value.Text())
	}
}

func (c *collector) scan(text jsondoc.Text) {
	switch {
	case c.has(text, innocent|collected):
	case c.found.Scan(c.Spelling(text)):
		c.learn(text, collected)
	default:
		c.learn(text, innocent)
	}
}

// fileContent reads a member as a credential file, if its key or a path beside it names one.
func (c *collector) fileContent(o jsondoc.Value, key, content string) {
	if content != "" && secrets.NamesCredentialFile(key) {
		c.found.ScanFile(key, content)
	} else if slices.Contains(secrets.ContentKeys, key) {
		for _, pathKey := range secrets.PathKeys {
			if path := o.Get(pathKey).String(); path != "" {
				c.found.ScanFile(path, content)
			}
		}
	}
}
