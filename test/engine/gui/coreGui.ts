import type { Context } from "../core/Context";
import { notModelled } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import { measureText } from "./text";

/** Roblox's own interface. None of it is drawn; the engine only knows what is switched on. */

type CoreGuiName = Enum.CoreGuiType["Name"];

const switchedOff = stateOf((_: Context) => new Set<CoreGuiName>());

export function isCoreGuiEnabled(context: Context, name: CoreGuiName): boolean {
	return name === "All" ? switchedOff(context).isEmpty() : !switchedOff(context).has(name);
}

defineClass("StarterGui", {
	clientMethods: {
		GetCoreGuiEnabled: ({ context }, kind: Enum.CoreGuiType) => isCoreGuiEnabled(context, kind.Name),
		SetCoreGuiEnabled: ({ context }, kind: Enum.CoreGuiType, enabled: boolean) => {
			for (const { Name: name } of kind.Name === "All" ? Enum.CoreGuiType.GetEnumItems() : [kind]) {
				if (enabled) switchedOff(context).delete(name);
				else switchedOff(context).add(name);
			}
		},
		SetCore: (_, name: string) => notModelled(`StarterGui:SetCore("${name}")`),
	},
});

defineClass("ReplicatedFirst", { clientMethods: { RemoveDefaultLoadingScreen: () => {} } });

defineClass("TextService", {
	methods: {
		GetTextSize: (_, text: string, size: number, font: Enum.Font, room: Vector2) => {
			const { width, height } = measureText(text, size, font.Name, room.X);
			return new Vector2(width, height);
		},
	},
});
