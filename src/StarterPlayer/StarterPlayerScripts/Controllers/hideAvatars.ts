import { Players } from "@rbxts/services";
import type { Trove } from "@rbxts/trove";

/** For a fixed camera, which looks through places where the player or a visitor may be standing. */
export function hideAvatars(trove: Trove): void {
	const setHidden = (item: Instance, modifier: number): void => {
		if (item.IsA("BasePart") || item.IsA("Decal")) item.LocalTransparencyModifier = modifier;
	};
	for (const { Character: character } of Players.GetPlayers()) {
		if (!character) continue;
		character.GetDescendants().forEach((item) => setHidden(item, 1));
		trove.connect(character.DescendantAdded, (item) => setHidden(item, 1));
		trove.add(() => character.GetDescendants().forEach((item) => setHidden(item, 0)));
	}
}
