package redact_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/planschool/planschool/plan/internal/plantest"
)

// asTextAndJSON draws one new resource both ways. Its attributes are in JSON, with § for a value.
func asTextAndJSON(t *testing.T, resourceType, attributes, value string) []string {
	attributes = strings.ReplaceAll(attributes, "§", value)
	var decoded any
	if err := json.Unmarshal([]byte("{"+attributes+"}"), &decoded); err != nil {
		t.Fatal(err)
	}
	var draw func(value any) string
	draw = func(value any) (text string) {
		switch v := value.(type) {
		case map[string]any:
			for key, inner := range v {
				text += key + " = " + draw(inner) + "\n"
			}
			return "{\n" + text + "}"
		case []any:
			return "[\n" + draw(v[0]) + ",\n]"
		}
		return fmt.Sprintf("%q", value)
	}
	return []string{plantest.Creating(resourceType, attributes), fmt.Sprintf("+ resource %q \"x\" %s\n", resourceType, draw(decoded))}
}

const generated = "planted4Xw81mQ7z"

func TestRedactUnmarkedAttributes(t *testing.T) {
	for _, c := range [][2]string{
		{"a_b", `"ses_smtp_password_v4":"§"`},
		{"a_b", `"datadog_key":"§"`},
		{"a_b", `"password_admin":"§"`},
		{"a_b", `"p":[{"ParameterKey":"DbPassword","ParameterValue":"§"}]`},
		{"a_b", `"p":[{"parameter_name":"password","parameter_value":"§"}]`},
		{"github_actions_secret", `"plaintext_value":"§"`},
		{"gitlab_project_variable", `"value":"§"`},
		{"helm_release", `"set_sensitive":[{"name":"a.b","value":"§"}]`},
		{"kubernetes_manifest", `"manifest":{"kind":"Secret","stringData":{"url":"§"}}`},
	} {
		for _, text := range asTextAndJSON(t, c[0], c[1], generated) {
			checkNothingPlanted(t, c[1], string(plantest.Redacted(t, text).Data))
		}
	}
}

func TestRedactScripts(t *testing.T) {
	for _, script := range []string{
		"kind: Secret\ndata:\n  url: §\n", "data:\n  url: §\nkind: Secret\n", "password: |\n  §",
		`[{"value":"§","name":"DB_PASSWORD"}]`,
		"git clone https://§@example.com/a.git", "app:§@tcp(db:3306)/app", "https://example.com/api?code=§",
		`curl -H "Authorization: Bot §"`, "machine h login u password §", "net user admin § /add", `ConvertTo-SecureString "§" -AsPlainText`,
		`New-Login -Password "§"`, "<Token>§</Token>", "define('DB_PASSWORD', '§');", "ENV API_TOKEN §", "redis-cli -h db -a § ping",
		"aws configure set aws_secret_access_key §", "htpasswd -b users ann §", "echo § | docker login --password-stdin", "az login -u ann -p §",
		"chpasswd:\n  list: |\n    root:§\n", `{"auth":"§"}`, "https://example.com/webhookb2/§/x", "Cookie: session=§", "AGE-SECRET-KEY-1§QQQQ",
	} {
		quoted, _ := json.Marshal(script)
		for _, text := range asTextAndJSON(t, "a_b", `"script":`+string(quoted), generated) {
			checkNothingPlanted(t, script, string(plantest.Redacted(t, text).Data))
		}
	}
}

func TestRedactSparesLookalikes(t *testing.T) {
	for _, attributes := range []string{
		`"public_key":"§"`, `"kms_key_id":"§"`, `"secret_name":"§"`, `"commit":"§"`, `"manifest":{"kind":"ConfigMap","data":{"url":"§"}}`,
		`"script":"kind: Secret\n---\nkind: ConfigMap\ndata:\n  url: §\n"`, `"script":"Change the password before § expires"`,
		`"script":"[{\"value\":\"§\",\"name\":\"BUILD\"},{\"name\":\"TOKEN\"}]"`,
	} {
		for _, text := range asTextAndJSON(t, "a_b", attributes, generated) {
			if r := plantest.Redacted(t, text); len(r.Masked) > 0 {
				t.Errorf("%s: masked %v", attributes, r.Masked)
			}
		}
	}
}
