// Each file adds its members to a class or service as it is imported.
import "../cloud";
