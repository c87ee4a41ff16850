package secrets

import (
	"slices"
	"strings"
	"sync"

	lazy "go.podman.io/storage/pkg/regexp"
)

// pattern is compiled when it is first needed.
type pattern = lazy.Regexp

func wordSet(words string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			set[word] = true
		}
		return set
	})
}

var (
	credentialWords = wordSet(`pass pwd pw psk pat credential credentials creds apikey accesskey secretkey privatekey accountkey
		sharedaccesskey authorization connectionstring kubeconfig sig signature salt passwords secrets passcode authkey
		encryptionkey masterkey dockerconfigjson dockercfg plaintext dsn bearer`)
	credentialEndings = []string{"password", "passwd", "passphrase", "secret", "token"}
	credentialKeys    = wordSet(`api access secret private master auth account license licence signing encryption shared preshared
		primary secondary client session storage app application instrumentation subscription admin write service routing hmac jwt
		unseal recovery deploy readonly tls integration ingest`)
	harmlessKeys = wordSet(`public pub publishable site partition sort hash range cache kms tag object s state`)
	// Words that may trail a credential's name, as in password_hash, key_b64 or TOKEN_PROD.
	trailingWords = wordSet(`value wo b hash data string pem plain plaintext json openssh pkcs raw base text
		v binary override private old new prod production staging dev live`)
	harmlessPairs = []string{"creation token", "client token", "idempotency token", "proxy pass", "fastcgi pass", "pull secrets", "pull secret", "existing secret"}
)

// longestName is how much of a name's end is read.
const longestName = 64

// NamesCredential reports whether a name such as db_password, apiKey or
// AWS_SECRET_ACCESS_KEY says that its value is a credential.
func NamesCredential(name string) bool {
	rest, last := cutLastWord(name[max(0, len(name)-longestName):])
	for last != "" {
		var previous string
		rest, previous = cutLastWord(rest)
		switch {
		case last == "key" || last == "keys":
			// In an attribute, a key is usually an identifier. In STRIPE_KEY it is not.
			return credentialKeys()[previous] || strings.HasSuffix(name, "_KEY") && !harmlessKeys()[previous]
		case last == "string" && previous == "connection", last == "config" && previous == "kube":
			return true
		case credentialWords()[last], slices.ContainsFunc(credentialEndings, func(end string) bool { return strings.HasSuffix(last, end) }):
			return !slices.Contains(harmlessPairs, previous+" "+last)
		case !trailingWords()[last]:
			return false
		}
		last = previous
	}
	return false
}

// cutLastWord returns a name's last word in lower case, and what stands before it.
// Words end at whatever is no letter, and at each hump of camel case.
func cutLastWord(name string) (rest, word string) {
	isUpper := func(c byte) bool { return c >= 'A' && c <= 'Z' }
	isLower := func(c byte) bool { return c >= 'a' && c <= 'z' }
	end := len(name)
	for end > 0 && !isLower(name[end-1]) && !isUpper(name[end-1]) {
		end--
	}
	start := end
	for start > 0 && isLower(name[start-1]) {
		start--
	}
	for start > 0 && isUpper(name[start-1]) {
		start--
	}
	return name[:start], strings.ToLower(name[start:end])
}

// IsCredential reports whether a value is a credential, going by the name that it stands under.
func IsCredential(name, value string) bool {
	return value != "" && (NamesCredential(name) || looksGenerated(value) && hintsAtCredential(name)) && !isPlaceholder(value)
}

// MayNameCredential is false of a name under which IsCredential is false of every value.
func MayNameCredential(name string) bool { return NamesCredential(name) || hintsAtCredential(name) }

var (
	hintingWords = wordSet(`password passwd secret token key auth cookie`)
	publicWords  = wordSet(`public pub publishable site name id ids arn fingerprint version`)
)

// hintsAtCredential is true of names such as datadog_key, which hold a credential only sometimes.
func hintsAtCredential(name string) (hints bool) {
	for name = name[max(0, len(name)-longestName):]; name != ""; {
		var word string
		if name, word = cutLastWord(name); publicWords()[word] {
			return false
		}
		hints = hints || hintingWords()[word]
	}
	return hints
}

// looksGenerated is true of one long word in which letters and digits keep taking turns.
func looksGenerated(value string) bool {
	const shortest, fewestTurns = 16, 4
	if len(value) < shortest {
		return false
	}
	turns := 0
	for i := 1; i < len(value); i++ {
		if !isAlphanumeric(value[i]) && value[i] != '+' && value[i] != '=' && value[i] != '_' {
			return false
		}
		if isDigit(value[i]) != isDigit(value[i-1]) {
			turns++
		}
	}
	return turns >= fewestTurns
}

var (
	reference = lazy.Delayed(`^(?:\$[A-Z_][A-Z0-9_]*|\$\{.*\}|\$\(.*|\{\{.*|\((?:sensitive|known|write-only|ephemeral).*|<(?:sensitive|computed)>|\*+|` +
		`arn:aws[\w-]*:.*|projects/[^/]+/.*|https?://[^@?]*/secrets?/[^@?]*|(?:\.|~)?(?:/[a-z0-9_.-]+){2,}|` +
		`(?:var|local|data|module|each|(?:aws|azurerm|google|random|tls)_\w+)\.[\w.\[\]"-]+)$`)
	switches = wordSet(`true false null none nil yes no on off enabled disabled required optional`)
	// Values that are everywhere in a plan, so that finding one again gives nothing away.
	commonValues = wordSet(`admin administrator root user username guest test testing example default main master primary
		postgres postgresql mysql mariadb redis mongo mongodb oracle ubuntu debian prod production stage staging development
		password secret token string auto latest standard basic private public internal localhost database server
		ingress egress inbound outbound allow deny http https icmp internet 0.0.0.0 0.0.0.0/0 ::/0 127.0.0.1`)
	region = lazy.Delayed(`^[a-z]{2,12}-(?:east|west|north|south|central){1,2}-?\d[a-z]?$`)
)

// isPlaceholder reports whether what stands under a credential's name is no
// credential: a switch, a mask, or a reference to where the secret is kept.
func isPlaceholder(value string) bool {
	return value == "" || IsMask(value) || len(value) <= 8 && switches()[strings.ToLower(value)] || len(value) < 512 && reference.MatchString(value)
}

// IsCommon reports whether a value is too short or ordinary to look for elsewhere.
func IsCommon(value string) bool {
	if len(value) > 24 {
		return false
	}
	lower := strings.ToLower(value)
	isNumber := strings.Trim(value, "0123456789.-") == ""
	return len(value) < 4 || isNumber && len(value)-strings.Count(value, ".") < 6 ||
		switches()[lower] || commonValues()[lower] || region.MatchString(value)
}
