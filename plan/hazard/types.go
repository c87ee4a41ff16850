package hazard

import (
	"slices"
	"strings"
	"unicode"

	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// typeEntry is an entry of rules/types.yaml.
type typeEntry struct {
	Noun  string
	Types []string
	Like  []string // names that suggest one, in a type that is not listed
	Link  bool     // it only joins two things, so it is made again in a moment
}

// Noun says in plain words what a resource type is: "database" for
// aws_db_instance. A type that it does not know is spelt out without its
// provider, as in "launch template".
func Noun(resourceType string) string {
	noun, _, _ := classify(unversioned(resourceType))
	return noun
}

// classify gives a type's noun and entry. The entry of a type that is not listed is empty, or a guess from its name.
func classify(resourceType string) (noun string, class typeEntry, listed bool) {
	entries := typeEntries()
	i := slices.IndexFunc(entries, func(e typeEntry) bool { return slices.Contains(e.Types, resourceType) })
	if i < 0 {
		i = slices.IndexFunc(entries, func(e typeEntry) bool { return wildcard.Any(e.Types, resourceType) })
	}
	if i >= 0 {
		return entries[i].Noun, entries[i], true
	}
	if i = slices.IndexFunc(entries, func(e typeEntry) bool { return wildcard.Any(e.Like, resourceType) }); i >= 0 {
		class = entries[i]
	}
	name := strings.TrimPrefix(resourceType[strings.IndexAny(resourceType, "_/")+1:], "virtual_environment_")
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '-' })
	if len(words) == 0 {
		return "resource", class, false
	}
	return strings.Join(words, " "), class, false
}

// unversioned drops the API version that the Kubernetes provider puts after a type.
func unversioned(resourceType string) string {
	if at := strings.LastIndex(resourceType, "_v"); strings.HasPrefix(resourceType, "kubernetes_") && at+2 < len(resourceType) && at > 0 && unicode.IsDigit(rune(resourceType[at+2])) {
		return resourceType[:at]
	}
	return resourceType
}

// typeOf takes a Kubernetes manifest for the type of its object, where the plan shows that.
func typeOf(c *model.Change) string {
	if c.Type != "kubernetes_manifest" && c.Type != "kubectl_manifest" {
		return c.Type
	}
	for _, path := range []string{"manifest.kind", "object.kind", "kind"} {
		if kind := shown(attributeAt(c, path)).Text; kind != "" {
			return "kubernetes_" + shapeOf(kind)
		}
	}
	return "kubernetes_manifest"
}

// typeRules is what the rule files say about one resource type. A plan has few
// types and paths, so each is matched against the patterns only once.
type typeRules struct {
	name, noun string
	class      typeEntry
	listed     bool

	firewall        *firewallRule
	rules, harmless []*rule
	byPath          map[string]*pathRules

	lastChange *model.Change
	lastShapes []string
}

// pathRules is the same for one attribute of the type.
type pathRules struct {
	shape           string
	rules, harmless []*rule
	document        *documentRule
}

func rulesForType(resourceType string) *typeRules {
	t := &typeRules{name: unversioned(resourceType), byPath: map[string]*pathRules{}}
	t.noun, t.class, t.listed = classify(t.name)
	for i, firewall := range firewallRules() {
		if wildcard.Any(firewall.Types, t.name) {
			t.firewall = &firewallRules()[i]
		}
	}
	t.rules = matching(hazards().rules, t.isCoveredBy)
	t.harmless = matching(harmlessRules(), func(r *rule) bool {
		return t.isCoveredBy(r) && (t.listed || r.Is == nil || wildcard.Any(r.Types, t.name))
	}) // a guess vouches for nothing
	return t
}

func (t *typeRules) isCoveredBy(r *rule) bool {
	return (r.Types == nil && r.Is == nil || wildcard.Any(r.Types, t.name) || slices.Contains(r.Is, t.class.Noun)) && !wildcard.Any(r.Except, t.name)
}

func (t *typeRules) at(path string) *pathRules {
	path = model.WithoutIndexes(path) // so that a long list's items share their rules
	p, ok := t.byPath[path]
	if !ok {
		p = &pathRules{shape: shapeOf(path)}
		for i, d := range documentRules() {
			if wildcard.Any(d.Types, t.name) && wildcard.Any(d.Paths, p.shape) {
				p.document = &documentRules()[i]
			}
		}
		if strings.HasPrefix(t.name, "kubernetes_") {
			if head, rest, nested := strings.Cut(p.shape, "."); nested && slices.Contains(manifestRoots, head) {
				p.shape = rest
			}
		}
		covers := func(r *rule) bool { return wildcard.Any(r.Paths, p.shape) && !wildcard.Any(r.NotPaths, p.shape) }
		p.rules, p.harmless = matching(t.rules, covers), matching(t.harmless, covers)
		t.byPath[path] = p
	}
	return p
}

// manifestRoots hold a whole Kubernetes object, whose paths then read as a typed resource's do.
var manifestRoots = []string{"manifest", "object", "yaml_body", "yaml_body_parsed"}

func matching(rules []*rule, test func(*rule) bool) (some []*rule) {
	for _, r := range rules {
		if test(r) {
			some = append(some, r)
		}
	}
	return some
}

var unbracketed = strings.NewReplacer(`["`, ".", `"]`, "")

// shapeOf spells a path as the rules do: spec[0].matchLabels["app"] is spec.match_labels.app.
func shapeOf(path string) string {
	var shape strings.Builder
	var last rune
	for _, r := range unbracketed.Replace(model.WithoutIndexes(path)) {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			shape.WriteByte('_')
		}
		shape.WriteRune(unicode.ToLower(r))
		last = r
	}
	return shape.String()
}
