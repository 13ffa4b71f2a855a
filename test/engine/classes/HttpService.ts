import { expectType, raise } from "../core/errors";
import { host } from "../host";
import { defineClass } from "../instances/defineClass";

const ESCAPES: Record<string, string | undefined> = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function quote(text: string): string {
	if (utf8.len(text)[0] === undefined) raise("Can't convert to JSON");
	const [escaped] = text.gsub('[%c"\\]', (char) => ESCAPES[char] ?? "\\u%04x".format(char.byte()[0]));
	return `"${escaped}"`;
}

/** Keys are sorted, so that equal tables give equal text. */
function encode(value: unknown, parents: Set<object>): string {
	if (typeIs(value, "string")) return quote(value);
	if (typeIs(value, "boolean")) return tostring(value);
	if (typeIs(value, "number")) return math.abs(value) < math.huge ? tostring(value) : "null";
	if (!typeIs(value, "table")) return "null";
	if (parents.has(value)) raise("tables cannot be cyclic");

	parents.add(value);
	const list = value as Array<defined>;
	const members = new Array<string>();
	const isArray = list[0] !== undefined || next(value)[0] === undefined;
	if (isArray) for (let at = 0; list[at] !== undefined; at++) members.push(encode(list[at], parents));
	else for (const [key, item] of pairs(value)) members.push(`${quote(tostring(key))}:${encode(item, parents)}`);
	parents.delete(value);
	return isArray ? `[${members.join(",")}]` : `{${members.sort().join(",")}}`;
}

defineClass("HttpService", {
	methods: {
		JSONEncode: (_, value: unknown) => encode(value, new Set()),
		JSONDecode: (_, text: string) => {
			const [ok, value] = pcall(host.serde.decode, "json", expectType(text, "string", "JSONDecode"));
			return ok ? value : raise("Can't parse JSON");
		},
		GenerateGUID: (node, wrapInCurlyBraces = true) => {
			const guid = node.context.random.guid().upper();
			return wrapInCurlyBraces ? `{${guid}}` : guid;
		},
	},
});
