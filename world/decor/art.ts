import type { DecorSlotId, VariantOf } from "shared/Config/Decor";
import type { Pieces } from "../kit";

/** How to build each variant of these slots, given its main colour. */
export type Art<Slot extends DecorSlotId> = Readonly<Record<VariantOf<Slot>, (hex: string) => Pieces>>;
