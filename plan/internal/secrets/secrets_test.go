package secrets

import (
	"encoding/base64"
	"net/url"
	"strings"
	"testing"

	lazy "go.podman.io/storage/pkg/regexp"
)

func TestNamesCredential(t *testing.T) {
	for want, names := range map[bool]string{
		true: `password master_password PGPASSWORD dbPass AWS_SECRET_ACCESS_KEY apiKey client_secret secret_string private_key_pem
			auth_token password_wo primary_connection_string kube_config_raw cipassword auth.rootPassword TOKEN_PROD STRIPE_KEY`,
		false: `key key_name kms_key_id public_key hash_key secret_arn secret_id token_ttl http_tokens creation_token
			minimum_password_length passthrough compass bypass SSH_PUBLIC_KEY name value`,
	} {
		for name := range strings.FieldsSeq(names) {
			if NamesCredential(name) != want {
				t.Errorf("NamesCredential(%q) is not %v", name, want)
			}
		}
	}
}

func TestCredentialsAreMaskedByNameAndShape(t *testing.T) {
	long := strings.Repeat("Ab3", 12)
	// Each text has its secrets between « and ».
	for _, marked := range []string{
		"export DB_PASSWORD=«a&b;c!»\nexport DB_HOST=db",
		`user_data = "#!/bin/sh\nTOKEN=«abc»\nrun"`,
		`user_data = "TOKEN=\"«a b»\"\nrun"`,
		`~ password = "«old»" -> "«n\"ew»" # forces replacement`,
		`password: "«a»" => "«b»"`,
		"db:\n  password: «correct horse» # rotated\n  host: db",
		"api_key: |\n  «first»\n  «second»\nhost: db",
		"- name: DB_PASSWORD\n  value: «pw»\n- name: DB_HOST\n  value: db",
		`[{"name":"API_KEY","value":"«k»"},{"name":"PORT","value":"80"}]`,
		"PASSWORD=«(a<b»\nrequirepass «pw»",
		"Server=db;Password=«p4ss»;Encrypt=true",
		"https://h/?token=«abc»&page=2",
		"redis://:«p@ss»@cache:6379/0 and https://example.com:8080/a@b",
		"id «AKIA" + strings.Repeat("Q", 16) + "», «ghp_" + long + "», «xoxb-" + long + "»",
		"-H 'X-Auth: Bearer «" + long + "»'",
		"https://hooks.slack.com/services/«T0/B0/" + long + "»",
		"mysql -u root -p«pw» && tool --admin-password «pw2» --token-ttl 5",
		"CREATE USER a WITH PASSWORD '«pw»';",
		"-----BEGIN RSA PRIVATE KEY-----\n«" + long + "»\n«AB==»\n-----END RSA PRIVATE KEY-----",
		"+-----BEGIN PRIVATE KEY-----\n+«" + long + "»\n\nchanged: [db1]",
		"@@ -2 +2 @@\n-«" + (long + long)[:64] + "»\n",
		"«" + base64.StdEncoding.EncodeToString([]byte("#!/bin/sh\nPASSWORD=abc\n")) + "»",

		base64.StdEncoding.EncodeToString([]byte("#!/bin/sh\napt-get update\n")),
		"-----BEGIN PUBLIC KEY-----\n" + long + "\n-----END PUBLIC KEY-----",
		`password = (sensitive value), token = null, secret = var.secret, "api_key": true`,
		"PASSWORD=$DB_PASSWORD TOKEN=${token} SECRET=$(cat f) api_key=/run/secrets/key",
		"password: '{{ vault_password }}'\nupdate_password: false",
		"arn:aws:secretsmanager:eu-west-2:1:secret:db-AbC123 secretsmanager:GetSecretValue",
		"outputs.password: https://vault.example.com/secrets/db-password",
		"Error: invalid token: expired. Basic support for disk-encryption-set-for-the-database",
	} {
		text := strings.NewReplacer("«", "", "»", "").Replace(marked)
		want := lazy.Delayed(`«[^»]*»`).ReplaceAllString(marked, "#")
		masked := new(Set).Masker(nil).Text(text, nil)
		if got := lazy.Delayed(maskPrefix+`\d+`).ReplaceAllString(masked, "#"); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestCopiesAreMaskedInAnySpelling(t *testing.T) {
	const secret = `p@ss "wörd"/<1>?~`
	long := strings.Repeat("0123456789abcdefg", 40)
	var s Set
	for _, value := range []string{secret, long, "tiny", "12", "admin", "tallybook"} {
		s.Add(value, Marked)
	}
	m := s.Masker(func() string { return "aws_db_instance.tallybook" })
	for _, text := range []string{
		secret, long, "tiny", url.QueryEscape(secret), url.PathEscape(secret), strings.ToLower(url.QueryEscape(url.QueryEscape(secret))),
		`p@ss \"w\u00f6rd\"\/\u003c1\u003e?~`, `p@ss \\\"wörd\\\"/<1>?~`,
		base64.StdEncoding.EncodeToString([]byte(secret)),
		base64.StdEncoding.EncodeToString([]byte("a" + secret + "b")),
		base64.URLEncoding.EncodeToString([]byte("ab" + secret)),
	} {
		if got := m.Text("("+text+")", nil); !IsMask(strings.Trim(got, "()")) {
			t.Errorf("%q becomes %q", text, got)
		}
	}
	if text := "destiny 12 admin tallybook"; m.Text(text, nil) != text {
		t.Errorf("ordinary words become %q", m.Text(text, nil))
	}
}
