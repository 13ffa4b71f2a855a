import { expectType, raise } from "../core/errors";
import { defineClass } from "../instances/defineClass";
import { setAttribute } from "../instances/metadata";

const MAX_NAME_LENGTH = 100;
const TYPES = new Set<string>([
	"nil",
	"string",
	"boolean",
	"number",
	"UDim",
	"UDim2",
	"BrickColor",
	"Color3",
	"Vector2",
	"Vector3",
	"CFrame",
	"NumberSequence",
	"ColorSequence",
	"NumberRange",
	"Rect",
	"Font",
	"EnumItem",
]);

defineClass("Instance", {
	events: ["AttributeChanged"],
	methods: {
		GetAttribute: (node, name: string) => node.attributes?.get(name),
		GetAttributes: (node) => (node.attributes ? table.clone(node.attributes) : {}),
		GetAttributeChangedSignal: (node, name: string) => node.signal(`@${name}`).script(),
		SetAttribute: (node, name: string, value: unknown) => {
			const [valid] = expectType(name, "string", "SetAttribute").match("^[%w_./-]+$");
			if (valid === undefined || name.size() > MAX_NAME_LENGTH || name.sub(1, 3) === "RBX") {
				raise(`"${name}" is not a valid attribute name`);
			}
			if (!TYPES.has(typeOf(value))) raise(`${typeOf(value)} is not a supported attribute type`);
			setAttribute(node, name, value);
		},
	},
});
