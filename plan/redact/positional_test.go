package redact_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/redact"
)

// writingFile gives each way in which a plan shows a file being written.
func writingFile(path, content string) map[string]string {
	indented := func(prefix string) string { return prefix + strings.ReplaceAll(content, "\n", "\n"+prefix) + "\n" }
	quoted := func(text string) string { data, _ := json.Marshal(text); return string(data) }
	resource := func(body string) string {
		return "  # local_file.x will be created\n  + resource \"local_file\" \"x\" {\n" + body + "    }\n\nPlan: 1 to add, 0 to change, 0 to destroy.\n"
	}
	return map[string]string{
		"Ansible": "PLAY [all] ****\n\nTASK [Write it] ****\n--- before\n+++ after: " + path + "\n@@ -0,0 +1,2 @@\n" + indented("+") +
			"\nchanged: [db1]\n\nPLAY RECAP ****\ndb1 : ok=1 changed=1 unreachable=0 failed=0\n",
		"heredoc":      resource("      + content  = <<-EOT\n" + indented("            ") + "        EOT\n      + filename = " + quoted(path) + "\n"),
		"string":       resource("      + content  = " + quoted(content) + "\n      + filename = " + quoted(path) + "\n"),
		"JSON":         plantest.Creating("local_file", `"content":`+quoted(content+"\n")+`,"filename":`+quoted(path)),
		"script":       plantest.Creating("a_b", `"user_data":`+quoted("cat > "+path+" <<'EOF'\n"+content+"\nEOF\nreboot")),
		"cloud-config": plantest.Creating("a_b", `"user_data":`+quoted("write_files:\n  - path: "+path+"\n    owner: root\n    content: |\n"+indented("      "))),
	}
}

var credentialFiles = []struct{ path, content, kept string }{
	{"/root/.pgpass", "db.example.com:5432:*:ledger:plantedone\n*:*:*:report:planted two planted", "db.example.com:5432:*:ledger:"},
	{"/root/.pgpass", `\:\:1:5432:books:ann:planted\:and\\planted`, "5432:books:ann:"},
	{"/srv/unnamed", "10.0.0.5:6432:books:dba:plantedone\nlocalhost:*:books:ann:planted#two", "books:dba:"},
	{"/root/.netrc", "machine api.example.com\n  login ann\n  password plantedone\ndefault login bob password plantedtwo", "login ann"},
	{"/srv/unnamed", "machine git login ann password plantedone", "login ann"},
	{"/etc/nginx/.htpasswd", "ann:$apr1$planted1$plantedplantedplanted0\nbob:{SHA}plantedplantedplanted=\ncat:plantedDES123", "bob:"},
	{"/root/.my.cnf", "[client]\nuser=ann\npassword=plantedone", "user=ann"},
	{"/etc/pgbouncer/userlist.txt", "\"ann\" \"plantedone\"\n\"bob\" \"md5planted0123\"", "bob"},
	{"/root/.git-credentials", "https://ann:plantedone@git.example.com", "git.example.com"},
	{"/root/.npmrc", "//registry.example.com/:_authToken=plantedone\n_auth=plantedtwo12==", "registry.example.com"},
	{"/etc/shadow", "ann:plantedDES123:19000:0:99999:7:::\ndaemon:*:19000:0:99999:7:::", "daemon:*:19000"},
	{"/etc/rsyncd.secrets", "backup:plantedone\nmirror:plantedtwo", "mirror:"},
	{"/etc/ipsec.secrets", "10.0.0.1 10.0.0.2 : PSK \"planted one\"\nann : EAP \"plantedtwo\"", "10.0.0.2 : PSK"},
	{"/etc/ppp/chap-secrets", "ann vpn plantedone *\n\"bob\" * \"planted two\" 10.0.0.9", "10.0.0.9"},
	{"/etc/postfix/sasl_passwd", "[smtp.example.com]:587 ann:plantedone", "[smtp.example.com]:587"},
}

func TestRedactCredentialFiles(t *testing.T) {
	for _, file := range credentialFiles {
		for form, text := range writingFile(file.path, file.content) {
			got := string(plantest.Redacted(t, text).Data)
			// Ansible's lines go whole where the file is named like a credential.
			if checkNothingPlanted(t, file.path+" as "+form, got); !strings.Contains(got, file.kept) && (form != "Ansible" || !strings.Contains(got, "\n+REDACTED-")) {
				t.Errorf("%s as %s loses %q:\n%s", file.path, form, file.kept, got)
			}
		}
		diff := fmt.Sprintf("--- /dev/null\n+++ b/files%s\n@@ -0,0 +1,2 @@\n+%s\n", file.path, strings.ReplaceAll(file.content, "\n", "\n+"))
		checkNothingPlanted(t, file.path+" in a code diff", redact.Masker{}.Mask(diff))
	}
}

func TestRedactSparesOrdinaryColons(t *testing.T) {
	for _, content := range []string{
		"root:x:0:0:root:/root:/bin/bash\nnobody:*:65534:65534:Nobody:/var/empty:/usr/bin/false", "sudo:x:27:ann,bob",
		"arn:aws:rds:eu-west-2:123456789012:db:books", "arn:aws:logs:*:123456789012:log-group:books:*", "arn:aws:ec2:*:*:volume:x:y",
		"2001:4860:4860:0:0:0:0:8888\nfd00:1234:abcd:ef01:2345::1\n2600:1900:4000:abcd::/64", "12:30:45:00:01\n2026-01-02T10:30:45:INFO:started:now",
		"00:11:22:33:44:55", "127.0.0.1:8080:80", "0 * * * * root backup", "PATH=/bin:/usr/bin:$HOME/bin:/opt/a:/opt/b:/opt/c",
		"db:5432:books:ann:${password}", "The machine needs a login and a password reset", "org.example:books:jar:tests:1.2",
	} {
		for form, text := range writingFile("/etc/settings", content) {
			if r := plantest.Redacted(t, text); len(r.Masked) > 0 {
				t.Errorf("%q as %s: masked %v", content, form, r.Masked)
			}
		}
	}
}
