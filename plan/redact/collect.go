package redact

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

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

// secretAttributes returns the marks that a resource's entry in JSON should have, but may lack.
func secretAttributes(entry any) object {
	address, _ := member(entry, "address").(string)
	resourceType := model.NewChange(address).Type
	if resourceType == "terraform_data" { // its output is an unmarked copy of its input
		return object{"output": joinMarks(member(entry, "change", "before_sensitive", "input"), member(entry, "change", "after_sensitive", "input"))}
	}
	marks := object{}
	for _, name := range alwaysSecret(resourceType) {
		marks[name] = true
	}
	return marks
}

// markOf and markAt step into marks, which are true or a tree shaped like the value.
func markOf(marks any, key string) any {
	if marks == true {
		return true
	}
	return member(marks, key)
}

func markAt(marks any, i int) any {
	if list, ok := marks.([]any); ok && i < len(list) {
		return list[i]
	}
	return marks == true
}

func anyMark(marks any) bool {
	switch m := marks.(type) {
	case object:
		for _, inner := range m {
			if anyMark(inner) {
				return true
			}
		}
	case []any:
		return slices.ContainsFunc(m, anyMark)
	}
	return marks == true
}

func joinMarks(a, b any) any {
	if b == nil {
		return a
	} else if a == nil {
		return b
	}
	switch x := a.(type) {
	case object:
		if y, ok := b.(object); ok {
			joined := maps.Clone(x)
			for key, mark := range y {
				joined[key] = joinMarks(x[key], mark)
			}
			return joined
		}
	case []any:
		if y, ok := b.([]any); ok {
			joined := make([]any, max(len(x), len(y)))
			for i := range joined {
				joined[i] = joinMarks(markAt(x, i), markAt(y, i))
			}
			return joined
		}
	}
	switch {
	case !anyMark(a):
		return b
	case !anyMark(b):
		return a
	}
	return true // the two sides differ in shape
}

// memberName is the name that says what an object's member holds: usually its key, but
// DB_PASSWORD in {name: DB_PASSWORD, value: …}, and passwords in {passwords: {alice: …}}.
func memberName(o object, key, parent string) string {
	if key == "value" && parent == secretPairs {
		return "secret"
	}
	if strings.HasSuffix(key, "value") || strings.HasSuffix(key, "Value") {
		for _, label := range []string{"name", "key", "Name", "Key"} {
			if name, ok := o[key[:len(key)-len("value")]+label].(string); ok && (len(key) == len("value") || secrets.NamesCredential(name)) {
				return name
			}
		}
	}
	if (key == "data" || key == "stringData") && o["kind"] == "Secret" { // a Kubernetes manifest
		return "secrets"
	}
	isWrapper := key == "value" || key == "default" || key == "constant_value" || key == "expression"
	isAboutIt := key == "references" || key == "description" || key == "actions" || key == "type" || key == "depends_on" ||
		o["source"] != nil && o["module"] != nil // a call of a module that is named "secrets"
	if isWrapper || !isAboutIt && strings.HasSuffix(strings.ToLower(parent), "s") && secrets.NamesCredential(parent) {
		return parent
	}
	return key
}

// secretPairs stands for the name of a list whose names are public and whose values are not.
const secretPairs = "name/value pairs"

func listsSecretPairs(name string) bool { return name == "set_sensitive" || name == "secret" }

// itemName passes a list's name to its strings. Its objects name their own members.
func itemName(item any, list string) string {
	switch _, isObject := item.(object); {
	case !isObject:
		return list
	case listsSecretPairs(list):
		return secretPairs
	}
	return ""
}

// collectMarked gathers what any part of a JSON plan marks sensitive, the dropped parts included.
func collectMarked(value any, found *secrets.Set) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			collectMarked(item, found)
		}
	case object:
		for key, marks := range marksOfMembers(v) {
			addMarked(v[key], marks, found)
		}
		for _, inner := range v {
			collectMarked(inner, found)
		}
	}
}

// marksOfMembers gives the marks that an object, in any part of a JSON plan, puts on its own members.
func marksOfMembers(v object) (marks object) {
	mark := func(key string, more any) {
		if v[key] != nil && anyMark(more) {
			if marks == nil {
				marks = object{}
			}
			marks[key] = joinMarks(marks[key], more)
		}
	}
	sides := joinMarks(v["before_sensitive"], v["after_sensitive"])
	mark("before", sides)
	mark("after", sides)
	mark("values", v["sensitive_values"])
	mark("config_values", v["config_sensitive"])
	if isString(v["address"]) {
		always, constants := secretAttributes(v), object{}
		for name := range always {
			constants[name] = object{"constant_value": true}
		}
		mark("values", always)
		mark("change", object{"before": always, "after": always})
		mark("expressions", constants)
	}
	if v["sensitive"] == true { // an output, or a variable's declaration
		mark("value", true)
		mark("default", true)
		mark("expression", object{"constant_value": true})
	}
	mark("variables", sensitiveInputs(member(v, "configuration", "root_module"), "value"))
	mark("expressions", sensitiveInputs(v["module"], "constant_value"))
	return marks
}

// sensitiveInputs marks the values given to the variables that a module declares sensitive.
func sensitiveInputs(module any, valueKey string) any {
	declared, ok := member(module, "variables").(object)
	if !ok {
		return nil
	}
	marks := object{}
	for name, variable := range declared {
		marks[name] = object{valueKey: member(variable, "sensitive") == true}
	}
	return marks
}

func addMarked(value, marks any, found *secrets.Set) {
	if marks == nil || marks == false {
		return
	}
	switch v := value.(type) {
	case object:
		for key, inner := range v {
			addMarked(inner, markOf(marks, key), found)
		}
	case []any:
		for i, item := range v {
			addMarked(item, markAt(marks, i), found)
		}
	case string:
		if marks == true {
			found.Add(v, secrets.Marked)
		}
	case json.Number:
		addMarked(v.String(), marks, found)
	}
}

// collectFileContent reads a member as a credential file, if its key or a path beside it names one.
func collectFileContent(o object, key string, found *secrets.Set) {
	content, _ := o[key].(string)
	if content != "" && secrets.NamesCredentialFile(key) {
		found.ScanFile(key, content)
	} else if slices.Contains(secrets.ContentKeys, key) {
		for _, pathKey := range secrets.PathKeys {
			if path, ok := o[pathKey].(string); ok {
				found.ScanFile(path, content)
			}
		}
	}
}

// collectUnmarked gathers what looks like a credential, by its name or its shape.
func collectUnmarked(value any, name string, found *secrets.Set) {
	switch v := value.(type) {
	case object:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			found.Scan(key)
			collectFileContent(v, key, found)
			collectUnmarked(v[key], memberName(v, key, name), found)
		}
	case []any:
		for _, item := range v {
			collectUnmarked(item, itemName(item, name), found)
		}
	case string:
		if secrets.IsCredential(name, v) {
			found.Add(v, secrets.ByName)
		}
		found.Scan(v)
	}
}
