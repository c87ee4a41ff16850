package redact

import (
	"strings"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/secrets"
)

// memberName is the name that says what an object's member holds: usually its key, but
// DB_PASSWORD in {name: DB_PASSWORD, value: …}, and passwords in {passwords: {alice: …}}.
func (l *lexicon) memberName(o jsondoc.Value, own, parent jsondoc.Text) jsondoc.Text {
	if l.nameHas(own, takesAnotherName) {
		key := l.Spelling(own)
		if key == "value" && l.Spelling(parent) == secretPairs {
			return l.Intern("secret")
		}
		if endsInValue(key) {
			for _, label := range []string{"name", "key", "Name", "Key"} {
				name := o.Get(key[:len(key)-len("value")] + label)
				if name.Kind() == jsondoc.String && (len(key) == len("value") || secrets.NamesCredential(name.String())) {
					return name.Text()
				}
			}
		}
		if isManifestData(key) && o.Get("kind").String() == "Secret" {
			return l.Intern("secrets")
		}
		if isWrapper(key) {
			return parent
		}
	}
	if l.nameHas(parent, namesSecrets) && !isAbout(o, l.Spelling(own)) {
		return parent
	}
	return own
}

func endsInValue(key string) bool {
	return strings.HasSuffix(key, "value") || strings.HasSuffix(key, "Value")
}

// isManifestData is true of the keys under which a Kubernetes secret has its own.
func isManifestData(key string) bool { return key == "data" || key == "stringData" }

func isWrapper(key string) bool {
	return key == "value" || key == "default" || key == "constant_value" || key == "expression"
}

// isAbout reports whether a member only says something about its object.
func isAbout(o jsondoc.Value, key string) bool {
	return key == "references" || key == "description" || key == "actions" || key == "type" || key == "depends_on" ||
		!o.Get("source").IsNull() && !o.Get("module").IsNull() // a call of a module that is named "secrets"
}

// secretPairs stands for the name of a list whose names are public and whose values are not.
const secretPairs = "name/value pairs"

func listsSecretPairs(name string) bool { return name == "set_sensitive" || name == "secret" }

// itemName passes a list's name to its strings. Its objects name their own members.
func (l *lexicon) itemName(item jsondoc.Value, list jsondoc.Text) jsondoc.Text {
	switch {
	case item.Kind() != jsondoc.Object:
		return list
	case listsSecretPairs(l.Spelling(list)):
		return l.Intern(secretPairs)
	}
	return 0
}
