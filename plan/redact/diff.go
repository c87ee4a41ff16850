package redact

import (
	"maps"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/redact/internal/codediff"
)

// IsDiff reports whether a text starts as a code diff does.
func IsDiff(text string) bool {
	return codediff.Is(withoutColour(strings.TrimPrefix(text[:min(len(text), 8192)], "\ufeff")))
}

func withoutColour(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return ansi.Strip(text)
}

// readDiff adds a diff's secrets to found. Names are those that its plan knows to hold one.
func readDiff(diff string, names []string, found *secrets.Set) *codediff.Reading {
	reading := codediff.Read(diff, codediff.Known{Names: names, AlwaysSecret: alwaysSecret})
	found.NoteMasks(diff)
	for _, secret := range reading.Secrets {
		found.Add(secret.Text, secret.Why)
	}
	return reading
}

// secretNamesKey is where a redacted plan keeps secretNames, for a diff that comes after its configuration is dropped.
const secretNamesKey = "sensitive_names"

// secretNames lists the variables and locals that hold a secret, such as var.pin.
func secretNames(doc jsondoc.Value) []string {
	names := map[string]bool{}
	for _, name := range doc.Get(secretNamesKey).If(jsondoc.Array).Kids() {
		if name.Kind() == jsondoc.String {
			names[name.String()] = true
		}
	}
	root := doc.Get("configuration").Get("root_module")
	if root.IsNull() {
		return slices.Sorted(maps.Keys(names))
	}
	marked := map[string]*marks{}
	for _, entry := range doc.Get("resource_changes").If(jsondoc.Array).Kids() {
		if m := marksIn(entry.Get("change").Get("after_sensitive")); m != nil {
			name := resourceName(entry.Get("address").String())
			marked[name] = marked[name].join(m)
		}
	}
	var visit func(module jsondoc.Value)
	visit = func(module jsondoc.Value) {
		for _, variable := range module.Get("variables").If(jsondoc.Object).Kids() {
			if variable.Get("sensitive").IsTrue() {
				names["var."+variable.Name()] = true
			}
		}
		for _, resource := range module.Get("resources").If(jsondoc.Array).Kids() {
			m := marked[resourceName(resource.Get("address").String())]
			for _, expression := range resource.Get("expressions").If(jsondoc.Object).Kids() {
				if m.named(expression.Name()) != wholly {
					continue
				}
				references := expression.Get("references")
				if name := references.Item(0).String(); references.Len() == 1 && lex.HasAnyPrefix(name, "var.", "local.") {
					names[name] = true
				}
			}
		}
		for _, call := range module.Get("module_calls").If(jsondoc.Object).Kids() {
			visit(call.Get("module"))
		}
	}
	visit(root)
	return slices.Sorted(maps.Keys(names))
}

// resourceName is an address as the code has it, without modules and keys.
func resourceName(address string) string {
	c := model.NewChange(address)
	return c.Type + "." + c.Name
}
