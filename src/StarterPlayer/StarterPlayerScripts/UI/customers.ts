import { tr } from "client/State/language";
import { CUSTOMER_NAMES } from "shared/Config/Customers";
import { customerNames } from "shared/Locale/names";
import type { OrderSpec } from "shared/Types";

export function nameOf({ customerType, look }: Pick<OrderSpec, "customerType" | "look">): string {
	return customerType === "normal" ? CUSTOMER_NAMES[look % CUSTOMER_NAMES.size()] : tr(customerNames[customerType]);
}
