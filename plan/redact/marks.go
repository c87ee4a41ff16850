package redact

import (
	"maps"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// marks says which parts of a value are sensitive. It is nil where none is, as nearly everywhere.
type marks struct {
	members map[string]*marks
	items   map[int]*marks
}

// wholly marks a value and all that is in it.
var wholly = &marks{}

// marksIn reads a plan's own marks, which are true or a tree shaped like the value.
func marksIn(tree jsondoc.Value) (m *marks) {
	if tree.IsTrue() {
		return wholly
	}
	for i, kid := range tree.Kids() {
		switch inner := marksIn(kid); {
		case inner == nil:
		case tree.Kind() == jsondoc.Object:
			m = m.with(kid.Name(), inner)
		case m == nil:
			m = &marks{items: map[int]*marks{i: inner}}
		default:
			m.items[i] = inner
		}
	}
	return m
}

// with adds to the marks of one member. It is for marks that are still being made, and returns them.
func (m *marks) with(key string, more *marks) *marks {
	if more == nil {
		return m
	}
	if m == nil {
		m = &marks{members: map[string]*marks{}}
	}
	m.members[key] = m.members[key].join(more)
	return m
}

func marksOn(key string, m *marks) *marks { return (*marks)(nil).with(key, m) }

func (m *marks) member(key string) *marks {
	if m == nil || m == wholly {
		return m
	}
	return m.members[key]
}

func (m *marks) item(i int) *marks {
	if m == nil || m == wholly {
		return m
	}
	return m.items[i]
}

// named is member for a mark that names the member itself, and not all of its object.
func (m *marks) named(key string) *marks {
	if m == wholly {
		return nil
	}
	return m.member(key)
}

func (m *marks) join(other *marks) *marks {
	switch {
	case m == nil:
		return other
	case other == nil:
		return m
	case m.members != nil && other.members != nil:
		return &marks{members: joinEach(m.members, other.members)}
	case m.items != nil && other.items != nil:
		return &marks{items: joinEach(m.items, other.items)}
	}
	return wholly // or the two differ in shape
}

func joinEach[K comparable](a, b map[K]*marks) map[K]*marks {
	joined := maps.Clone(a)
	for key, m := range b {
		joined[key] = a[key].join(m)
	}
	return joined
}

// marksOfChange covers both sides with a mark on either, since the two are often the same secret.
func marksOfChange(change jsondoc.Value) *marks {
	return marksIn(change.Get("before_sensitive")).join(marksIn(change.Get("after_sensitive")))
}

// secretByType names the attributes that always hold a secret. Plans from before
// Terraform 0.15 mark nothing, and a resource being destroyed may have lost its marks.
var secretByType = []struct{ types, attributes []string }{
	{[]string{"kubernetes_secret", "kubernetes_secret_v1"}, []string{"data", "binary_data"}},
	{[]string{"random_password"}, []string{"result", "bcrypt_hash"}},
	{[]string{"aws_ssm_parameter", "azurerm_key_vault_secret", "aws_api_gateway_api_key", "azuread_*_password",
		"gitlab_*_variable", "tfe_variable"}, []string{"value"}},
	{[]string{"vault_*_secret", "vault_kv_secret_v2"}, []string{"data", "data_json"}},
	{[]string{"aws_secretsmanager_secret_version"}, []string{"secret_string", "secret_binary"}},
	{[]string{"google_secret_manager_*secret_version"}, []string{"secret_data"}},
	{[]string{"github_*_secret"}, []string{"plaintext_value"}},
	{[]string{"docker_secret"}, []string{"data"}},
	{[]string{"local_sensitive_file"}, []string{"content", "content_base64"}},
}

func alwaysSecret(resourceType string) []string {
	for _, entry := range secretByType {
		if wildcard.Any(entry.types, resourceType) {
			return entry.attributes
		}
	}
	return nil
}

// secretAttributes returns the marks that a resource's entry in JSON should have, but may lack, and the attributes that may have them.
func secretAttributes(entry jsondoc.Value) (m *marks, names []string) {
	resourceType := model.NewChange(entry.Get("address").String()).Type
	if resourceType == "terraform_data" { // its output is an unmarked copy of its input
		change := entry.Get("change")
		input := marksIn(change.Get("before_sensitive").Get("input")).join(marksIn(change.Get("after_sensitive").Get("input")))
		return marksOn("output", input), []string{"output"}
	}
	names = alwaysSecret(resourceType)
	for _, name := range names {
		m = m.with(name, wholly)
	}
	return m, names
}

// markingKeys are all those that marksOfMembers goes by.
var markingKeys = []string{"before_sensitive", "after_sensitive", "sensitive_values", "config_sensitive", "address", "sensitive", "configuration", "module"}

// marksOfMembers gives the marks that an object, in any part of a JSON plan, puts on its own members.
func (l *lexicon) marksOfMembers(o jsondoc.Value) (m *marks) {
	mark := func(key string, more *marks) {
		if more != nil && !o.Get(key).IsNull() {
			m = m.with(key, more)
		}
	}
	for _, member := range o.If(jsondoc.Object).Kids() {
		if !l.nameHas(member.Key(), marksSiblings) {
			continue
		}
		switch key := member.Name(); {
		case key == "before_sensitive", key == "after_sensitive":
			side := marksIn(member)
			mark("before", side)
			mark("after", side)
		case key == "sensitive_values":
			mark("values", marksIn(member))
		case key == "config_sensitive":
			mark("config_values", marksIn(member))
		case key == "address" && member.Kind() == jsondoc.String:
			always, names := secretAttributes(o)
			mark("values", always)
			mark("change", marksOn("before", always).with("after", always))
			for _, name := range names {
				mark("expressions", marksOn(name, marksOn("constant_value", wholly)))
			}
		case key == "sensitive" && member.IsTrue(): // an output, or a variable's declaration
			mark("value", wholly)
			mark("default", wholly)
			mark("expression", marksOn("constant_value", wholly))
		case key == "configuration":
			mark("variables", sensitiveInputs(member.Get("root_module"), "value"))
		case key == "module":
			mark("expressions", sensitiveInputs(member, "constant_value"))
		}
	}
	return m
}

// sensitiveInputs marks the values given to the variables that a module declares sensitive.
func sensitiveInputs(module jsondoc.Value, valueKey string) (m *marks) {
	for _, variable := range module.Get("variables").If(jsondoc.Object).Kids() {
		if variable.Get("sensitive").IsTrue() {
			m = m.with(variable.Name(), marksOn(valueKey, wholly))
		}
	}
	return m
}
