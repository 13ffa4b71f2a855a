import { SoundService } from "@rbxts/services";
import type { SoundGroupId } from "shared/Config/Assets";

const groups = new Map<SoundGroupId, SoundGroup>();

export function groupOf(id: SoundGroupId): SoundGroup {
	let group = groups.get(id);
	if (!group) {
		group = new Instance("SoundGroup");
		group.Name = id;
		group.Parent = SoundService;
		groups.set(id, group);
	}
	return group;
}
