import { raise } from "../core/errors";

/** Checks a script's value against a property's type, and returns it as Roblox would store it. */
export type Coerce = (value: unknown) => unknown;

const float32 = buffer.create(4);

const SCRIPT_TYPES: Record<string, string | undefined> = { Bool: "boolean", Ref: "Instance", Color3uint8: "Color3" };
const NULLABLE = new Set(["Ref", "PhysicalProperties"]);

/** By value. Lune lists them in a different order on each run. */
export function enumItemsOf(datatype: string): Array<EnumItem> | undefined {
	const [name] = datatype.match("^Enum%.(.+)");
	if (name === undefined) return undefined;
	return (Enum as unknown as Record<string, { GetEnumItems(): Array<EnumItem> }>)[name]
		.GetEnumItems()
		.sort((a, b) => a.Value < b.Value);
}

export function coercer(property: string, datatype: string): Coerce {
	const refuse = (expected: string, value: unknown) =>
		raise(`Unable to assign property ${property}. ${expected} expected, got ${typeOf(value)}`);
	const asNumber = (value: unknown) => (typeIs(value, "number") ? value : refuse("number", value));

	switch (datatype) {
		case "Float64":
			return asNumber;
		case "Float32":
			return (value) => {
				buffer.writef32(float32, 0, asNumber(value));
				return buffer.readf32(float32, 0);
			};
		case "Int32":
		case "Int64":
			return (value) => math.modf(asNumber(value))[0];
		case "String":
		case "ContentId":
			return (value) =>
				typeIs(value, "string") || typeIs(value, "number") ? tostring(value) : refuse("string", value);
	}

	if (datatype.sub(1, 5) === "Enum.") {
		let items: Map<unknown, EnumItem> | undefined;
		return (value) => (items ??= indexItems(datatype)).get(value) ?? refuse(datatype, value);
	}

	const expected = SCRIPT_TYPES[datatype] ?? datatype;
	const nullable = NULLABLE.has(datatype);
	return (value) =>
		typeOf(value) === expected || (nullable && value === undefined) ? value : refuse(expected, value);
}

/** An enum property takes an item, its name or its number. */
function indexItems(datatype: string): Map<unknown, EnumItem> {
	const items = new Map<unknown, EnumItem>();
	for (const item of enumItemsOf(datatype)!) items.set(item, item).set(item.Name, item).set(item.Value, item);
	return items;
}
