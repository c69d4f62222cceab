#include "engine/requests.h"

namespace wai::request {
namespace {

template <std::size_t index = 0>
std::optional<Any> decodeFrom(const std::string &command, const Json &json)
{
    if constexpr (index == std::variant_size_v<Any>) {
        return std::nullopt;
    } else {
        std::variant_alternative_t<index, Any> request;
        if (command != request.command)
            return decodeFrom<index + 1>(command, json);
        if constexpr (!std::is_empty_v<decltype(request)>)
            json.get_to(request);
        return request;
    }
}

} // namespace

Json toJson(const Any &request)
{
    Json json;
    std::visit(
        [&]<typename Request>(const Request &typed) {
            if constexpr (!std::is_empty_v<Request>)
                json = typed;
            json["command"] = Request::command;
        },
        request);
    return json;
}

QByteArray encode(const Any &request)
{
    return toBytes(toJson(request));
}

std::optional<Any> decode(const QByteArray &bytes)
{
    return decode(ForeignJson::parse(bytes));
}

std::optional<Any> decode(const ForeignJson &json)
{
    return decodeFrom(json["command"].text().toStdString(), json.value());
}

} // namespace wai::request
