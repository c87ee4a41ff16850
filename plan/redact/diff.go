package redact

import (
	"maps"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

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
func secretNames(doc object) []string {
	names := map[string]bool{}
	listed, _ := doc[secretNamesKey].([]any)
	for _, name := range listed {
		if text, ok := name.(string); ok {
			names[text] = true
		}
	}
	marked := map[string]any{}
	changes, _ := doc["resource_changes"].([]any)
	for _, entry := range changes {
		address, _ := member(entry, "address").(string)
		marked[resourceName(address)] = joinMarks(marked[resourceName(address)], member(entry, "change", "after_sensitive"))
	}
	var visit func(module any)
	visit = func(module any) {
		variables, _ := member(module, "variables").(object)
		for name, variable := range variables {
			if member(variable, "sensitive") == true {
				names["var."+name] = true
			}
		}
		resources, _ := member(module, "resources").([]any)
		for _, resource := range resources {
			address, _ := member(resource, "address").(string)
			expressions, _ := member(resource, "expressions").(object)
			for attribute, expression := range expressions {
				references, _ := member(expression, "references").([]any)
				if len(references) == 1 && member(marked[resourceName(address)], attribute) == true {
					if name, _ := references[0].(string); lex.HasAnyPrefix(name, "var.", "local.") {
						names[name] = true
					}
				}
			}
		}
		calls, _ := member(module, "module_calls").(object)
		for _, call := range calls {
			visit(member(call, "module"))
		}
	}
	visit(member(doc, "configuration", "root_module"))
	return slices.Sorted(maps.Keys(names))
}

// resourceName is an address as the code has it, without modules and keys.
func resourceName(address string) string {
	c := model.NewChange(address)
	return c.Type + "." + c.Name
}
